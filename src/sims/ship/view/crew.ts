import { memoised } from '../../../kernel/memo';
import type { CrewAbility } from '../modifiers/crew-ability';
import { statOf, strengthOf } from '../../crew/sheet';
import type { Combatant } from '../state/combatant';
import { crewStat, isNearDeath, roomOf, speciesOf } from '../crew/members';
import { middleOf } from '../state/deck';
import type { BySystem, Crew } from '../schema';
import type { AbilitySummary, CrewSummary } from './summary';
import { SYSTEM_IDS } from '../systems/list';
import { stepsPerTile } from '../crew/walking';
import { skillPercent, suffocationIn } from '../crew/work';
import { abilityTimes, stepsToAbility, targetsOf, whyNoAbility } from '../crew/abilities';

export function describeCrew(viewer: Combatant, member: Crew): CrewSummary {
  const { deck } = viewer.of(member.aboard);
  const isOwn = member.side === viewer.side;
  const tilesAhead = isOwn ? member.route : member.route.slice(0, 1);
  const route = tilesAhead.map((tile) => middleOf(deck, tile));
  const from = middleOf(deck, member.tile);
  const to = route[0] ?? from;
  const room = roomOf(viewer, member);
  const stride = stepsPerTile(member);
  return {
    id: member.id,
    name: member.name,
    species: speciesOf(viewer, member).id,
    number: member.number,
    aboard: member.aboard,
    room: room.plan.id,
    health: Math.ceil(member.health),
    maxHealth: statOf(member, 'health'),
    strength: strengthOf(member),
    nearDeath: isNearDeath(member),
    suffocating: suffocationIn(viewer, member, room) > 0,
    controlled: member.isControlled ?? false,
    task: member.task,
    x: from.x + ((to.x - from.x) * member.walkSteps) / stride,
    y: from.y + ((to.y - from.y) * member.walkSteps) / stride,
    destination: deck.roomAt(tilesAhead.at(-1) ?? member.tile).id,
    route,
    stepsPerTile: stride,
    station: isOwn ? member.station : null,
    skills: isOwn ? skillsOf(member) : null,
    repairSpeed: isOwn ? crewStat(viewer, member, 'repair_speed') : null,
    posted: isOwn ? member.posted : null,
    ability: isOwn ? describeAbility(viewer, member) : null,
    boosts: (member.boosts ?? []).map(({ species, endsAt, tile }) => ({
      species,
      stepsLeft: Math.max(0, endsAt - viewer.fight.steps),
      holdsRoom: tile !== undefined,
    })),
  };
}

const effectsOf = memoised((ability: CrewAbility) =>
  Object.keys(ability.do ?? {}).concat(ability.modifiers.map(({ stat }) => stat)),
);

function describeAbility(own: Combatant, member: Crew): AbilitySummary | null {
  const { ability } = speciesOf(own, member);
  if (!ability) return null;
  const refusal = whyNoAbility(own, member, ability);
  const { seconds, cooldown } = abilityTimes(own, member, ability);
  return {
    name: ability.name,
    reach: ability.reach,
    effects: effectsOf(ability).slice(),
    seconds,
    cooldown,
    stepsToReady: stepsToAbility(own, member),
    refusal,
    targets: refusal ? [] : targetsOf(own, member, ability).map(({ id }) => id),
  };
}

function skillsOf(member: Crew): BySystem {
  const skills: BySystem = {};
  const practised = Object.keys(member.skills);
  for (const id of SYSTEM_IDS) if (practised.includes(id)) skills[id] = skillPercent(member, id);
  return skills;
}

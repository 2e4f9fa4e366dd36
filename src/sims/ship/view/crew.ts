import { statOf } from '../../crew/sheet';
import type { Combatant } from '../state/combatant';
import { isNearDeath, roomOf, speciesOf } from '../crew/members';
import { middleOf } from '../state/deck';
import type { BySystem, Crew } from '../schema';
import type { CrewSummary } from './summary';
import { SYSTEM_IDS } from '../systems/list';
import { stepsPerTile } from '../crew/walking';
import { skillPercent, suffocationIn } from '../crew/work';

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
  };
}

function skillsOf(member: Crew): BySystem {
  const skills: BySystem = {};
  const practised = Object.keys(member.skills);
  for (const id of SYSTEM_IDS) if (practised.includes(id)) skills[id] = skillPercent(member, id);
  return skills;
}

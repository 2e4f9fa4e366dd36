// Using a species' ability. What it does is content: see modifiers/crew-ability.ts.
import { STEPS_PER_SECOND, stepsIn } from '../../../kernel/contract';
import { bestOf } from '../../../kernel/lists';
import { heal } from '../../crew/sheet';
import { isSealedOff } from '../combat/door-strength';
import { usableBars } from '../combat/power';
import { type AbilityTimes, CREW_DEEDS, type CrewAbility, type CrewDeedId } from '../modifiers/crew-ability';
import type { StatId } from '../modifiers/stats';
import { idsOf } from '../modifiers/table';
import type { Boost, CommandOf, Crew, ShipContext } from '../schema';
import type { Combatant, Compartment, Ruling } from '../state/combatant';
import { STEPS_PER_TICK } from '../state/ticks';
import { needsPower } from '../systems/list';
import { crewStat, hurt, memberCalled, roomOf, speciesOf } from './members';
import { updateRoomEffects } from './room-effects';
import { freeTile } from './walking';
import { updateManning } from './work';
import { isStunned } from './stun';

const DEED_RULES: Record<CrewDeedId, (own: Combatant, member: Crew, amount: number, context: ShipContext) => void> = {
  heal: (_, member, health) => heal(member, health),
  lunge(own, member, damage, context) {
    const prey = preyOf(own, member);
    if (!prey) return;
    const room = roomOf(own, prey);
    const tile = room === roomOf(own, member) ? member.tile : freeTile(own.of(member.aboard), member.side, room.plan);
    const landing: Partial<Crew> = { tile, route: [], walkSteps: 0, doorSteps: 0, task: 'fighting' };
    Object.assign(member, landing);
    hurt(own, prey, damage, 'combat', context);
  },
};

/** Why a stat would be wasted on a room; null if it would not. An ability that holds a room is judged by its first. */
const WASTED: Partial<Record<StatId, (room: Compartment) => string | null>> = {
  free_power({ plan, system }) {
    if (!system || !needsPower(system.id)) return `Nothing in ${plan.name} takes power.`;
    return usableBars(system) === 0 ? `${plan.name} has no working bar.` : null;
  },
  manning: ({ plan, system }) =>
    !system || system.id === 'sensors' ? `Nothing in ${plan.name} can run faster.` : null,
};

export function orderAbility(own: Combatant, command: CommandOf<'use_ability'>): Ruling {
  const member = memberCalled(own, command.crew);
  if (typeof member === 'string') return member;
  const { ability } = speciesOf(own, member);
  if (!ability) return `${member.name} has no ability.`;
  return whyNoAbility(own, member, ability) ?? ((context) => useAbility(own, member, ability, context));
}

export function whyNoAbility(own: Combatant, member: Crew, ability: CrewAbility): string | null {
  if (member.isControlled) return `${member.name} is under their control.`;
  const wait = stepsToAbility(own, member);
  if (wait > 0) return `${ability.name} needs ${Math.ceil(wait / STEPS_PER_SECOND)} s more.`;
  if (isStunned(own, member)) return `${member.name} is stunned.`;
  if (ability.reach === 'room') {
    if (member.aboard !== own.side) return `${ability.name} works only aboard their own ship.`;
    if (member.route.length > 0) return `${member.name} must stop walking first.`;
    const [first] = ability.modifiers;
    const waste = first && WASTED[first.stat]?.(roomOf(own, member));
    if (waste) return waste;
  }
  if (targetsOf(own, member, ability).length > 0) return null;
  return ability.do?.lunge ? 'No enemy is within reach.' : 'No shipmate is in this room, or in one beside it.';
}

export function stepsToAbility({ fight }: Combatant, { abilityReadyAt = 0 }: Crew): number {
  return Math.max(0, abilityReadyAt - fight.steps);
}

/** In whole seconds, with their perks. */
export function abilityTimes(
  own: Combatant,
  member: Crew,
  { seconds = 0, cooldown }: CrewAbility,
): Required<AbilityTimes> {
  return {
    seconds: Math.ceil(seconds * crewStat(own, member, 'ability_time')),
    cooldown: Math.ceil(cooldown * crewStat(own, member, 'ability_cooldown')),
  };
}

/** Those whom it would strike or, if it strikes nobody, help. */
export function targetsOf(own: Combatant, member: Crew, ability: CrewAbility): Crew[] {
  const reached = reachedBy(own, member, ability);
  return ability.do?.lunge ? reached.flatMap((other) => preyOf(own, other) ?? []) : reached;
}

/** Ends those whose time is up, or whose holder has moved. */
export function wearOffBoosts({ fight }: Combatant, member: Crew): void {
  if (!member.boosts) return;
  const hasStayed = member.route.length === 0 && member.aboard === member.side && !member.isControlled;
  const lasts = ({ endsAt, tile }: Boost) =>
    endsAt > fight.steps && (tile === undefined || (hasStayed && tile === member.tile));
  if (member.boosts.every(lasts)) return;
  member.boosts = member.boosts.filter(lasts);
  if (member.boosts.length === 0) delete member.boosts;
}

function useAbility(own: Combatant, member: Crew, ability: CrewAbility, context: ShipContext): void {
  const { steps } = own.fight;
  const { side, id, name, aboard } = member;
  const { seconds, cooldown } = abilityTimes(own, member, ability);
  const [room, targets] = [roomOf(own, member).plan.id, targetsOf(own, member, ability).map((target) => target.id)];
  context.emit({ kind: 'crew_ability_used', side, crew: id, name, title: ability.name, aboard, room, targets });
  member.abilityReadyAt = steps + stepsIn(cooldown);

  const species = speciesOf(own, member).id;
  // Boosts wear off with the crew's work, so this is the very step that it ends.
  const endsAt = steps - (steps % STEPS_PER_TICK) + stepsIn(seconds);
  for (const other of reachedBy(own, member, ability)) {
    for (const deed of idsOf(CREW_DEEDS))
      if (ability.do?.[deed]) DEED_RULES[deed](own, other, ability.do[deed], context);
    if (seconds === 0) continue;
    // A second of the same renews the first.
    const kept = other.boosts?.filter((boost) => boost.species !== species) ?? [];
    other.boosts = [...kept, { species, endsAt, ...(ability.reach === 'room' && { tile: other.tile }) }];
  }
  updateRoomEffects(own);
  updateManning(own);
}

function reachedBy(own: Combatant, member: Crew, { reach }: CrewAbility): Crew[] {
  if (reach !== 'nearby') return [member];
  const here = roomOf(own, member).plan;
  return own.fight.crew.filter((other) => {
    if (other === member || other.side !== member.side || other.isControlled || other.aboard !== member.aboard)
      return false;
    const there = roomOf(own, other).plan;
    return there === here || here.neighbours.includes(there.index);
  });
}

/** A lunge passes a shut door, but not a seal, and needs a tile to land on. */
function preyOf(own: Combatant, member: Crew): Crew | undefined {
  const host = own.of(member.aboard);
  const here = roomOf(own, member).plan;
  const inReach = own.fight.crew.filter((other) => {
    if (other.side === member.side || other.isControlled || other.aboard !== member.aboard) return false;
    const there = roomOf(own, other).plan;
    if (there === here) return true;
    const door = host.deck.doors.find(({ rooms }) => rooms.includes(here) && rooms.includes(there));
    return door && !isSealedOff(host, door) && freeTile(host, member.side, there) !== undefined;
  });
  return bestOf(inReach, ({ health }) => -health);
}

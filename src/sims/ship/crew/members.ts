// Who is where, and how they come to harm.
import { itemAt } from '../../../kernel/lists';
import { healthShare } from '../../crew/sheet';
import type { Combatant, Compartment } from '../state/combatant';
import type { DeckRoom } from '../state/deck';
import type { CauseOfDeath, Crew, ShipContext, Side, Species } from '../schema';
import { modified } from '../modifiers/modifier';
import type { StatOf } from '../modifiers/stats';
import { quoted } from '../../../kernel/words';

const NEAR_DEATH_SHARE = 0.25;
/** Slow enough for help to arrive, and for a player to send it. */
export const SECONDS_PER_BLOW = 2;

export function isNearDeath(member: Crew): boolean {
  return healthShare(member) <= NEAR_DEATH_SHARE;
}

/** The ship that they are working for, which is their own unless their mind is controlled. */
export function loyaltyOf({ side, isControlled }: Crew): Side {
  if (!isControlled) return side;
  return side === 'player' ? 'enemy' : 'player';
}

export function speciesOf(combatant: Combatant, member: Crew): Species {
  return itemAt(combatant.of(member.side).spec.crew, member.number).species;
}

/** What their species, their perks, any ability and their own ship make of a figure, wherever they are. */
export function crewStat(combatant: Combatant, member: Crew, stat: StatOf<'crew'>, base = 1): number {
  const own = combatant.of(member.side);
  const { ship, crew, abilities } = own.modifiers;
  let value = modified(itemAt(crew, member.number), stat, base, own);
  if (member.boosts)
    for (const { species } of member.boosts) {
      const totals = abilities.get(species);
      if (totals) value = modified(totals, stat, value, own);
    }
  return modified(ship, stat, value, own);
}

/** One of a ship's own living crew; else the reason why there is nobody to take an order. */
export function memberCalled({ fight, side }: Combatant, id: string): Crew | string {
  const isNamed = (member: Crew) => member.side === side && member.id === id;
  const living = fight.crew.find(isNamed);
  if (living) return living;
  const dead = fight.fallen.find(isNamed);
  return dead ? `${dead.name} is dead.` : `Nobody aboard is called ${quoted(id)}.`;
}

/** They are keeping up an ability that ends if they move. */
export function isHoldingRoom({ boosts }: Crew): boolean {
  return boosts?.some(({ tile }) => tile !== undefined) ?? false;
}

export function roomOf(combatant: Combatant, member: Crew): Compartment {
  const { deck, compartments } = combatant.of(member.aboard);
  return itemAt(compartments, deck.roomAt(member.tile).index);
}

/** Everyone in a room of this ship, of either side. */
export function crewIn(host: Combatant, room: DeckRoom): Crew[] {
  return host.fight.crew.filter((member) => isIn(host, room, member));
}

export function isIn({ deck, side }: Combatant, room: DeckRoom, member: Crew): boolean {
  return member.aboard === side && deck.roomsByTile[member.tile] === room;
}

/** A ship's own living crew, wherever they are. */
export function crewOf({ fight, side }: Combatant): Crew[] {
  return fight.crew.filter((member) => member.side === side);
}

export function boardersOf(combatant: Combatant): Crew[] {
  return crewOf(combatant).filter(({ aboard }) => aboard !== combatant.side);
}

export function hurt(
  { fight }: Combatant,
  member: Crew,
  amount: number,
  cause: CauseOfDeath,
  { emit }: ShipContext,
): void {
  if (member.health === 0 || amount === 0) return;
  const wasWell = !isNearDeath(member);
  member.health = Math.max(0, member.health - amount);
  if (member.lowestHealth !== undefined) member.lowestHealth = Math.min(member.lowestHealth, member.health);
  const who = { side: member.side, crew: member.id, name: member.name };
  if (member.health === 0) {
    fight.crew = fight.crew.filter((other) => other !== member);
    delete member.isControlled;
    if (cause === 'left_behind') member.isLost = true;
    fight.fallen.push(member);
    fight.lastHarmAt = fight.steps;
    emit({ kind: 'crew_died', ...who, cause });
  } else if (wasWell && isNearDeath(member)) emit({ kind: 'crew_near_death', ...who });
}

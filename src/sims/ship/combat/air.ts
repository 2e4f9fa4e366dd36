import { itemAt, sumOf } from '../../../kernel/lists';
import type { Combatant, Compartment } from '../state/combatant';
import { levelOf, manningOf } from './power';
import type { Ship, ShipContext } from '../schema';
import { isComplete, SECONDS_PER_TICK } from '../state/ticks';
import { isSealedOff } from './door-strength';
import { shipStat } from '../modifiers/modifier';

/** Percent a second, by bars of Oxygen. */
export const AIR_REFILL = [-1.2, 1.2, 4.8, 8.4];
const BREACH_DRAIN = 8;
export const SUFFOCATING_BELOW = 5;
export const SUFFOCATION_PER_SECOND = 6.4;
const SEAL_SECONDS = 5;
const HACKED_DRAIN = 6;
/** The part of the difference that crosses an open door in a tick, and of a room's air that an airlock takes. */
const DOOR_FLOW = 0.2;
const AIRLOCK_FLOW = 0.4;

export function airRefill({ systems: { oxygen } }: Combatant): number {
  if (oxygen?.hacked) return -HACKED_DRAIN;
  const rate = itemAt(AIR_REFILL, levelOf(oxygen));
  return rate > 0 ? rate * manningOf(oxygen) : rate;
}

/** In percent. */
export function mostAir(combatant: Combatant): number {
  return shipStat(combatant, 'air', 100);
}

export function meanAir({ rooms }: Ship): number {
  return sumOf(rooms, ({ air }) => air) / rooms.length;
}

export function circulateAir(combatant: Combatant): void {
  const { ship, deck } = combatant;
  const refill = airRefill(combatant);
  const most = mostAir(combatant);
  for (const room of ship.rooms) {
    if (room.isSealed) continue;
    // A holed room is cut off from the supply, so a breach drains at its full rate.
    const rate = room.breaches > 0 ? -BREACH_DRAIN * room.breaches : refill;
    room.air = Math.max(0, Math.min(most, room.air + rate * SECONDS_PER_TICK));
  }
  for (const door of deck.doors) {
    if (!ship.doors[door.index] || isSealedOff(combatant, door)) continue;
    const [near, far] = door.rooms.map(({ index }) => itemAt(ship.rooms, index));
    if (near && far) {
      const flow = (near.air - far.air) * DOOR_FLOW;
      near.air -= flow;
      far.air += flow;
    } else if (near) near.air *= 1 - AIRLOCK_FLOW;
  }
}

export function openBreach({ side }: Combatant, { plan, state }: Compartment, { emit }: ShipContext): void {
  if (state.breaches === plan.tiles.length) return;
  state.breaches += 1;
  emit({ kind: 'breach_opened', side, room: plan.id });
}

export function seal({ side }: Combatant, { plan, state }: Compartment, seconds: number, { emit }: ShipContext): void {
  state.sealing += seconds / SEAL_SECONDS;
  if (!isComplete(state.sealing)) return;
  state.sealing = 0;
  state.breaches -= 1;
  emit({ kind: 'breach_sealed', side, room: plan.id });
}

import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import { shipStat } from '../modifiers/modifier';
import { wearDown } from './breakage';
import type { Combatant, Compartment } from '../state/combatant';
import type { DeckRoom } from '../state/deck';
import { doorStrength, isSealedOff } from './door-strength';
import type { ShipContext } from '../schema';
import { SECONDS_PER_TICK } from '../state/ticks';

export const FIRE_NEEDS_AIR = 10;
/** Each of these is for one burning tile, in one second. */
export const FIRE_CREW_DAMAGE = 2;
const AIR_BURNT = 1;
const BARS_BURNT = 0.06;
const SPREAD_PERCENT = 4;
const GROWTH_TILES_PER_SECOND = 0.1;
const DOUSED_TILES_PER_SECOND = 0.4;

export function ignite(
  { side, fight }: Combatant,
  { plan, state }: Compartment,
  { emit }: ShipContext,
  clingSeconds = 0,
): void {
  if (state.air < FIRE_NEEDS_AIR) return;
  if (clingSeconds > 0) state.clingsUntil = Math.max(state.clingsUntil ?? 0, fight.steps + stepsIn(clingSeconds));
  if (state.fire === 0) emit({ kind: 'fire_started', side, room: plan.id });
  state.fire = Math.min(plan.tiles.length, state.fire + 1);
}

export function isClinging({ fight }: Combatant, { state }: Compartment): boolean {
  return fight.steps < (state.clingsUntil ?? 0);
}

/** What the other ship multiplies the harm of this one's fires by. */
export function fireHarm({ foe }: Combatant): number {
  return shipStat(foe, 'foe_fire_harm', 1);
}

export function douse(combatant: Combatant, room: Compartment, seconds: number, context: ShipContext): void {
  if (isClinging(combatant, room)) return;
  room.state.fire -= DOUSED_TILES_PER_SECOND * seconds;
  if (room.state.fire <= 0) putOut(combatant, room, context);
}

export function burn(combatant: Combatant, context: ShipContext): void {
  for (const room of combatant.compartments) {
    const { plan, state } = room;
    if (state.fire === 0) continue;
    if (state.air < FIRE_NEEDS_AIR) {
      putOut(combatant, room, context);
      continue;
    }
    const tileSeconds = state.fire * SECONDS_PER_TICK;
    state.fire = Math.min(plan.tiles.length, state.fire + GROWTH_TILES_PER_SECOND * SECONDS_PER_TICK);
    state.air = Math.max(0, state.air - AIR_BURNT * tileSeconds);
    wearDown(combatant, room, BARS_BURNT * tileSeconds * fireHarm(combatant), context);
    spread(combatant, plan, SPREAD_PERCENT * tileSeconds, context);
    douse(combatant, room, SECONDS_PER_TICK * (shipStat(combatant, 'fire_suppression') / 100), context);
  }
}

/** Through doors only, and a shut one slows it. */
function spread(combatant: Combatant, from: DeckRoom, percent: number, context: ShipContext): void {
  const { ship, deck, compartments } = combatant;
  for (const door of deck.doors) {
    const other = door.rooms.includes(from) && door.rooms.find((room) => room !== from);
    const beyond = other && itemAt(compartments, other.index);
    if (!beyond || beyond.state.fire > 0 || isSealedOff(combatant, door)) continue;
    const slowing = ship.doors[door.index] ? 1 : 2 + 2 * doorStrength(combatant);
    if (context.random.chance(percent / slowing)) ignite(combatant, beyond, context);
  }
}

function putOut({ side }: Combatant, { plan, state }: Compartment, { emit }: ShipContext): void {
  state.fire = 0;
  if (state.clingsUntil) state.clingsUntil = 0;
  emit({ kind: 'fire_out', side, room: plan.id });
}

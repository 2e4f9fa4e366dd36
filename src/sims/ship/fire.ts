import { itemAt } from '../../kernel/lists';
import { augmentShare } from './augments';
import { wearDown } from './breakage';
import type { Bridge, Compartment } from './bridge';
import type { DeckRoom } from './deck';
import { doorStrength } from './doors';
import type { ShipContext } from './schema';
import { SECONDS_PER_TICK } from './ticks';

export const FIRE_NEEDS_AIR = 10;
/** Each of these is for one burning tile, in one second. */
export const FIRE_CREW_DAMAGE = 2;
const AIR_BURNT = 1;
const BARS_BURNT = 0.06;
const SPREAD_PERCENT = 4;
const GROWTH_TILES_PER_SECOND = 0.1;
const DOUSED_TILES_PER_SECOND = 0.4;

export function ignite({ side }: Bridge, { plan, state }: Compartment, { emit }: ShipContext): void {
  if (state.air < FIRE_NEEDS_AIR) return;
  if (state.fire === 0) emit({ kind: 'fire_started', side, room: plan.id });
  state.fire = Math.min(plan.tiles.length, state.fire + 1);
}

export function douse(bridge: Bridge, room: Compartment, seconds: number, context: ShipContext): void {
  room.state.fire -= DOUSED_TILES_PER_SECOND * seconds;
  if (room.state.fire <= 0) putOut(bridge, room, context);
}

export function burn(bridge: Bridge, context: ShipContext): void {
  for (const room of bridge.compartments) {
    const { plan, state, system } = room;
    if (state.fire === 0) continue;
    if (state.air < FIRE_NEEDS_AIR) {
      putOut(bridge, room, context);
      continue;
    }
    const tileSeconds = state.fire * SECONDS_PER_TICK;
    state.fire = Math.min(plan.tiles.length, state.fire + GROWTH_TILES_PER_SECOND * SECONDS_PER_TICK);
    state.air = Math.max(0, state.air - AIR_BURNT * tileSeconds);
    if (system) wearDown(bridge, system, BARS_BURNT * tileSeconds, context);
    spread(bridge, plan, SPREAD_PERCENT * tileSeconds, context);
    douse(bridge, room, SECONDS_PER_TICK * augmentShare(bridge, 'fire_suppression'), context);
  }
}

/** Through doors only, and a shut one slows it. */
function spread(bridge: Bridge, from: DeckRoom, percent: number, context: ShipContext): void {
  const { ship, deck, compartments } = bridge;
  for (const door of deck.doors) {
    const other = door.rooms.includes(from) && door.rooms.find((room) => room !== from);
    const beyond = other && itemAt(compartments, other.index);
    if (!beyond || beyond.state.fire > 0) continue;
    const slowing = ship.doors[door.index] ? 1 : 2 + 2 * doorStrength(bridge);
    if (context.random.chance(percent / slowing)) ignite(bridge, beyond, context);
  }
}

function putOut({ side }: Bridge, { plan, state }: Compartment, { emit }: ShipContext): void {
  state.fire = 0;
  emit({ kind: 'fire_out', side, room: plan.id });
}

import { itemAt } from '../../kernel/lists';
import { augmentShare } from './augments';
import { systemIn, wearDown } from './breakage';
import type { Bridge } from './bridge';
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

export function ignite({ ship, deck, side }: Bridge, index: number, { emit }: ShipContext): void {
  const room = itemAt(ship.rooms, index);
  const { id, tiles } = itemAt(deck.rooms, index);
  if (room.air < FIRE_NEEDS_AIR) return;
  if (room.fire === 0) emit({ kind: 'fire_started', side, room: id });
  room.fire = Math.min(tiles.length, room.fire + 1);
}

export function douse(bridge: Bridge, index: number, seconds: number, context: ShipContext): void {
  const room = itemAt(bridge.ship.rooms, index);
  room.fire -= DOUSED_TILES_PER_SECOND * seconds;
  if (room.fire <= 0) putOut(bridge, index, context);
}

export function burn(bridge: Bridge, context: ShipContext): void {
  for (const { index, tiles } of bridge.deck.rooms) {
    const room = itemAt(bridge.ship.rooms, index);
    if (room.fire === 0) continue;
    if (room.air < FIRE_NEEDS_AIR) {
      putOut(bridge, index, context);
      continue;
    }
    const tileSeconds = room.fire * SECONDS_PER_TICK;
    const system = systemIn(bridge, index);
    room.fire = Math.min(tiles.length, room.fire + GROWTH_TILES_PER_SECOND * SECONDS_PER_TICK);
    room.air = Math.max(0, room.air - AIR_BURNT * tileSeconds);
    if (system) wearDown(bridge, system, BARS_BURNT * tileSeconds, context);
    spread(bridge, index, SPREAD_PERCENT * tileSeconds, context);
    douse(bridge, index, SECONDS_PER_TICK * augmentShare(bridge, 'fire_suppression'), context);
  }
}

/** Through doors only, and a shut one slows it. */
function spread(bridge: Bridge, from: number, percent: number, context: ShipContext): void {
  const { ship, deck } = bridge;
  for (const door of deck.doors) {
    const beyond = door.rooms.find(({ index }) => index !== from);
    if (!beyond || !door.rooms.some(({ index }) => index === from) || itemAt(ship.rooms, beyond.index).fire > 0)
      continue;
    const slowing = ship.doors[door.index] ? 1 : 2 + 2 * doorStrength(ship);
    if (context.random.chance(percent / slowing)) ignite(bridge, beyond.index, context);
  }
}

function putOut({ ship, deck, side }: Bridge, index: number, { emit }: ShipContext): void {
  itemAt(ship.rooms, index).fire = 0;
  emit({ kind: 'fire_out', side, room: itemAt(deck.rooms, index).id });
}

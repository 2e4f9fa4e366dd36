// Where weapons and drones are, and the colours of their shots.
import { itemAt } from '../../../../kernel/lists';
import { findRoom } from '../../../../sims/ship/state/deck';
import type { ShotClass, Side } from '../../../../sims/ship/schema';
import { isOffensive, leavesShip } from '../../../../sims/ship/view/preview';
import type { ShipSummary } from '../../../../sims/ship/view/summary';
import { centreOf, type Point, pointToward } from '../../../render/geometry';
import { muzzleOf } from '../../../art/hull/muzzles';
import { PALETTE } from '../../../theme/palette';
import { SIDE_COLOURS } from '../../../theme/ship-colours';
import { type Placement, type Placements, deckToWindow, hullToWindow, OPPONENTS, shieldInWindow } from './placement';

/** In shield radii, and radians a step. */
const ORBITS = { attack: { size: 1.04, speed: 0.006 }, defence: { size: 0.9, speed: -0.009 } };
const CLASS_COLOURS: Partial<Record<ShotClass, string>> = {
  ion: PALETTE.ion,
  flak: '#ffe0a3',
  missile: PALETTE.warn,
  bomb: '#ff9ecb',
};

/** Lasers and beams take the colour of the side that fires them. */
export function shotColour(shotClass: ShotClass, shooter: Side): string {
  return CLASS_COLOURS[shotClass] ?? SIDE_COLOURS[shooter];
}

export function muzzleInWindow(placement: Placement, slot: number): Point {
  return hullToWindow(placement, muzzleOf(placement.hull, slot, placement.facing));
}

/** In window pixels, at this age of the game. */
export function dronePlace(placements: Placements, ship: ShipSummary, slot: number, steps: number): Point {
  const { role, room: roomId } = itemAt(ship.drones, slot);
  const own = placements[ship.side];
  const host = isOffensive({ role }) ? placements[OPPONENTS[ship.side]] : own;
  if (roomId !== null || !leavesShip({ role })) {
    const room = findRoom(host.deck, roomId ?? 'drones');
    return pointToward(room ? centreOf(deckToWindow(host, room)) : host, steps * 0.04 + slot * 2, 11 * host.scale);
  }
  const { x, y, radiusX, radiusY } = shieldInWindow(host);
  const { size, speed } = ORBITS[host === own ? 'defence' : 'attack'];
  const angle = steps * speed + slot * 2.1;
  return { x: x + Math.cos(angle) * radiusX * size, y: y + Math.sin(angle) * radiusY * size };
}

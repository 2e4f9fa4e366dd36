// The way that a shot takes across the window.
import { findRoom } from '../../../sims/ship/deck';
import type { ShotClass } from '../../../sims/ship/schema';
import { centreOf, FULL_TURN, type Point, pointToward } from '../../kit/canvas/geometry';
import { noise } from '../../kit/canvas/scatter';
import { type Berth, deckToWindow, shieldInWindow } from './berths';

/** In hull units: how far from a room's middle a shot may fall. */
const SPREAD: Partial<Record<ShotClass, number>> = { laser: 8, flak: 18, asteroid: 10 };

export function roomCentre(berth: Berth, id: string): Point {
  const room = findRoom(berth.deck, id);
  return room ? centreOf(deckToWindow(berth, room)) : berth;
}

export function landingPoint(berth: Berth, room: string, shotId: number, shotClass: ShotClass): Point {
  return pointToward(roomCentre(berth, room), noise(shotId) * FULL_TURN, (SPREAD[shotClass] ?? 0) * berth.scale);
}

/** How much of the way from outside a ship's bubble to a point inside is gone when the edge is crossed. */
export function reachToBubble(from: Point, to: Point, berth: Berth): number {
  const { x, y, radiusX, radiusY } = shieldInWindow(berth);
  const start = { x: (from.x - x) / radiusX, y: (from.y - y) / radiusY };
  const way = { x: (to.x - from.x) / radiusX, y: (to.y - from.y) / radiusY };
  const a = way.x ** 2 + way.y ** 2;
  const b = start.x * way.x + start.y * way.y;
  const c = start.x ** 2 + start.y ** 2 - 1;
  return Math.max(0, (-b - Math.sqrt(b * b - a * c)) / a);
}

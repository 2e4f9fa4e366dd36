// The way that a shot takes across the window.
import { findRoom } from '../../../../../sims/ship/state/deck';
import type { ShotClass } from '../../../../../sims/ship/schema';
import { centreOf, FULL_TURN, type Point, pointToward } from '../../../../render/geometry';
import { noise } from '../../../../render/scatter';
import { type Placement, deckToWindow, shieldInWindow } from '../placement';

/** In hull units: how far from a room's middle a shot may fall. */
const SPREAD: Partial<Record<ShotClass, number>> = { laser: 8, flak: 18, asteroid: 10 };

export function roomCentre(placement: Placement, id: string): Point {
  const room = findRoom(placement.deck, id);
  return room ? centreOf(deckToWindow(placement, room)) : placement;
}

export function landingPoint(placement: Placement, room: string, shotId: number, shotClass: ShotClass): Point {
  return pointToward(
    roomCentre(placement, room),
    noise(shotId) * FULL_TURN,
    (SPREAD[shotClass] ?? 0) * placement.scale,
  );
}

/** How much of the way from outside a ship's bubble to a point inside is gone when the edge is crossed. */
export function reachToBubble(from: Point, to: Point, placement: Placement): number {
  const { x, y, radiusX, radiusY } = shieldInWindow(placement);
  const start = { x: (from.x - x) / radiusX, y: (from.y - y) / radiusY };
  const way = { x: (to.x - from.x) / radiusX, y: (to.y - from.y) / radiusY };
  const a = way.x ** 2 + way.y ** 2;
  const b = start.x * way.x + start.y * way.y;
  const c = start.x ** 2 + start.y ** 2 - 1;
  return Math.max(0, (-b - Math.sqrt(b * b - a * c)) / a);
}

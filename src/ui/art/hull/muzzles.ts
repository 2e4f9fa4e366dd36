import type { Point } from '../../render/geometry';
import type { Hull } from './hull-shape';

/** In hull units: the wings, then the shoulders. The two sides begin on opposite wings, so that their shots do not overlap. */
export function muzzleOf(hull: Hull, slot: number, facing: number): Point {
  const room = hull.gunRooms?.[slot];
  if (room) return { x: room.x + room.width - 6, y: room.y + room.height / 2 };
  const edge = slot % 2 === 0 ? -facing : facing;
  const [x, y] = hull.wing.muzzle;
  if (slot < 2) return { x, y: y * edge };
  const along = hull.bow.x - (Math.abs(x - hull.bow.x) < 70 ? 110 : 10);
  const across = hull.outline
    .filter(([cornerX]) => Math.abs(cornerX - along + 30) <= 10)
    .map(([, cornerY]) => cornerY * edge);
  return { x: along, y: (Math.max(0, ...across) + 2) * edge };
}

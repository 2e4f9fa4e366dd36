// What a people add to their hulls, so that a ship says where it is from.
import { range } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import { type Box, grown } from '../../render/geometry';
import { type Pen, posed } from '../../render/pen/shapes';
import type { Hull } from '../hull/hull-shape';
import { TRIMS } from './trims';

/** In hull units, how far a trim can reach past the hull. */
const REACH = 44;

export function trimBox({ bounds, look }: Hull): Box {
  return look.trim ? grown(bounds, 0, REACH) : bounds;
}

/** Over the hull, and under the rooms. Each piece is made smaller if it would reach past the shield. */
export function paintTrim(pen: Pen, hull: Hull): void {
  const { look, deck, shield } = hull;
  if (!look.trim) return;
  const { spacing, paint } = TRIMS[look.trim];
  const count = Math.max(2, Math.round(deck.width / spacing));
  const random = Random.fromSeed(`${look.nose} ${look.wings} ${deck.width}`);
  pen.lineJoin = 'round';
  for (const side of [-1, 1]) {
    for (const index of range(count)) {
      const x = deck.x + (deck.width * (index + 0.5)) / count;
      const [behind, y, ahead] = [flankAt(hull, x - 14, side), flankAt(hull, x, side), flankAt(hull, x + 14, side)];
      const across = (x - shield.x) / shield.radiusX;
      const room = shield.radiusY * Math.sqrt(1 - across * across) - y;
      pen.save();
      pen.scale(1, side);
      const pose = { x, y, angle: Math.atan2(ahead - behind, 28), scale: Math.min(1, Math.max(0.6, room / REACH)) };
      posed(pen, pose, () => paint(pen, { look, random, index }));
      pen.restore();
    }
  }
}

/** How far the body reaches from the centre line. */
function flankAt({ outline }: Hull, x: number, side: number): number {
  const near = outline.filter(([cornerX]) => Math.abs(cornerX - x) <= 5);
  return Math.max(0, ...near.map(([, y]) => y * side));
}

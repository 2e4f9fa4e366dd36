// Where guns are mounted, in hull units: on the hull, and clear of its rooms and of each other.
import { bestOf, range } from '../../../kernel/lists';
import { memoised } from '../../../kernel/memo';
import type { Point } from '../../render/geometry';
import type { Hull } from './hull-shape';

/** How far the largest gun reaches behind its muzzle, and in toward the deck. */
const GUN = { length: 122, inward: 22 };
/** How far behind its muzzle even the shortest gun has something to stand on. */
const SEAT = 40;
/** Two guns are at least this far apart, one way or the other. */
const APART = { x: 100, y: 24 };
const STEP = 10;
/** It is better to move a gun this far along the hull than to leave it one unit off it. */
const GAP_COST = 8;

/** The wings, then the shoulders. The two sides begin on opposite wings, so that their shots do not overlap. */
export function muzzleOf(hull: Hull, slot: number, facing: number): Point {
  const room = hull.gunRooms?.[slot];
  if (room) return { x: room.x + room.width - 6, y: room.y + room.height / 2 };
  const edge = slot % 2 === 0 ? -facing : facing;
  const [first, second] = mountsOf(hull)[edge < 0 ? 'upper' : 'lower'];
  const { x, y } = slot < 2 ? first : second;
  return { x, y: y * edge };
}

const mountsOf = memoised((hull: Hull) => ({ upper: mountsAlong(hull, -1), lower: mountsAlong(hull, 1) }));

/** Here y is measured outwards. */
function mountsAlong({ wing, bow, deck, rooms, outline }: Hull, edge: number): [Point, Point] {
  const clearAt = (x: number) =>
    GUN.inward +
    Math.max(
      0,
      ...rooms
        .filter((room) => room.x <= x && room.x + room.width > x - GUN.length)
        .map(({ y, height }) => Math.max(y * edge, (y + height) * edge)),
    );
  const flankAt = (x: number) =>
    Math.max(0, ...outline.filter(([cornerX]) => Math.abs(cornerX - x) <= STEP / 2).map(([, y]) => y * edge));
  const seats = range(deck.width / STEP + 2).map((step) => {
    const x = deck.x + step * STEP + SEAT;
    const flank = flankAt(x - SEAT);
    const y = Math.max(flank, clearAt(x));
    return { x, y, gap: y - flank };
  });
  const nearest = (x: number, free: typeof seats) =>
    bestOf(free, (seat) => -Math.abs(seat.x - x) - seat.gap * GAP_COST);

  const [x, y] = wing.muzzle;
  // The first gun leaves room behind it for the second.
  const forward = seats.filter((seat) => seat.x >= deck.x + SEAT + APART.x);
  const first = y >= clearAt(x) ? { x, y } : (nearest(x, forward) ?? { x, y: clearAt(x) });
  const isFree = (seat: Point) =>
    Math.abs(seat.x - first.x) >= APART.x || (seat.x !== first.x && Math.abs(seat.y - first.y) >= APART.y);
  const along = bow.x - (Math.abs(first.x - bow.x) < 70 ? 110 : 10);
  return [first, nearest(along, seats.filter(isFree)) ?? { x: along, y: clearAt(along) }];
}

// Finds each label a place where it hides nothing. Only geometry: `labels.ts` measures and paints.
import { type Box, distanceBetween, grown } from './geometry';

export interface LabelRequest {
  /** Where it would like to be. It takes the first of those that it has to move least from. */
  spots: Box[];
  /** How far it may move from a spot, in pixels. */
  reach: number;
  /** Whether it may lie over what is to be kept clear. It never lies over another label. */
  covers: 'never' | 'if_it_must' | 'freely';
}

/** Earlier labels choose first. One that finds no place gets null. */
export function placeLabels(requests: LabelRequest[], keepClear: Box[], bounds: Box): (Box | null)[] {
  const placed: Box[] = [];
  return requests.map(({ spots, reach, covers }) => {
    const clearOf = (taken: Box[]) => leastMoved(spots, reach, taken, bounds);
    const clear = covers === 'freely' ? null : clearOf([...keepClear, ...placed]);
    const box = clear ?? (covers === 'never' ? null : clearOf(placed));
    if (box) placed.push(box);
    return box;
  });
}

function leastMoved(spots: Box[], reach: number, taken: Box[], bounds: Box): Box | null {
  let best: Box | null = null;
  let least = Infinity;
  for (const spot of spots) {
    const free = least > 0 && nearestFree(spot, reach, taken, bounds);
    if (free && distanceBetween(free, spot) < least) [best, least] = [free, distanceBetween(free, spot)];
  }
  return best;
}

/** The nearest free place is the spot itself, or lies against an edge. So only edges are tried. */
export function nearestFree(spot: Box, reach: number, taken: Box[], bounds: Box): Box | null {
  const { width, height } = spot;
  const around = grown(spot, reach);
  const near = taken.filter((box) => overlap(box, around));
  const tops = near.flatMap((box) => [box.y - height, box.y + box.height]);
  let best: Box | null = null;
  let least = reach;
  for (const y of nearestFirst(spot.y, tops, bounds.y, bounds.y + bounds.height - height)) {
    if (Math.abs(y - spot.y) > least) break;
    const inRow = near.filter((box) => overlap(box, { ...around, y, height }));
    const lefts = inRow.flatMap((box) => [box.x - width, box.x + box.width]);
    const free = nearestFirst(spot.x, lefts, bounds.x, bounds.x + bounds.width - width)
      .map((x) => ({ x, y, width, height }))
      .find((place) => !inRow.some((box) => overlap(box, place)));
    if (free && distanceBetween(free, spot) <= least) [best, least] = [free, distanceBetween(free, spot)];
  }
  return best;
}

/** In pixels. Boxes that only touch do not overlap, however their edges were rounded. */
const TOUCH = 0.001;

export function overlap(a: Box, b: Box): boolean {
  return (
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > TOUCH &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > TOUCH
  );
}

function nearestFirst(wanted: number, edges: number[], least: number, most: number): number[] {
  return [...new Set([wanted, least, most, ...edges])]
    .filter((value) => value >= least && value <= most)
    .toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
}

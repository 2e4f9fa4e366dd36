// Where a part of a hull has been shot away: it is cut off along a ragged line, with ribs and embers in the wound.
import { range } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import type { Corner } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { clipTo, INK, line, type Pen } from '../../render/pen/shapes';
import type { Hull } from './hull-shape';

type Side = NonNullable<Hull['look']['torn']>[number];

/** In hull units: between the teeth of a tear, and beyond anything that is drawn. */
const TOOTH = 17;
const FAR = 2000;
const EMBER = '#ff7a2a';

/** Paints only what is left of the hull. */
export function withinTears(pen: Pen, hull: Hull, paint: () => void): void {
  pen.save();
  for (const side of hull.look.torn ?? []) {
    const at = placer(hull, side);
    clipTo(pen, [at(-FAR, -FAR), at(-FAR, 0), ...edgeOf(hull, side), at(FAR, 0), at(FAR, -FAR)]);
  }
  paint();
  pen.restore();
}

/** What is left of the hull, and then its wounds. */
export function paintTorn(pen: Pen, hull: Hull, paint: () => void): void {
  withinTears(pen, hull, paint);
  for (const side of hull.look.torn ?? []) {
    const [at, random] = [placer(hull, side), Random.fromSeed(`ribs ${side}`)];
    const reach = reachOf(hull, side);
    const edge = edgeOf(hull, side);
    for (let along = -reach + TOOTH * 2; along < reach - TOOTH; along += TOOTH * 2) {
      const length = random.between(26, 52);
      const rib = [at(along, 6), at(along, length - 10), at(along + random.between(-12, 12), length)];
      line(pen, rib, INK, 7);
      line(pen, rib, hull.look.metal[1], 3.5);
    }
    line(pen, edge, INK, 11);
    line(pen, edge, EMBER, 5);
    line(pen, edge, '#ffe2a0', 1.5);
    for (const [x, y] of edge) if (random.chance(35)) glow(pen, { x, y }, random.between(14, 28), EMBER, 0.6);
  }
}

/** From a distance along that side of the deck, and one out from it. */
function placer({ deck }: Hull, side: Side): (along: number, out: number) => Corner {
  if (side === 'bow') return (along, out) => [-deck.x + out, along];
  return (along, out) => [along, (side === 'port' ? -1 : 1) * (-deck.y + out)];
}

function reachOf({ deck }: Hull, side: Side): number {
  return (side === 'bow' ? deck.height : deck.width) / 2 + 8;
}

function edgeOf(hull: Hull, side: Side): Corner[] {
  const [at, reach, random] = [placer(hull, side), reachOf(hull, side), Random.fromSeed(side)];
  const teeth = Math.round((reach * 2) / TOOTH);
  return range(teeth + 1).map((index) =>
    at((index / teeth) * reach * 2 - reach, index % 2 ? random.between(13, 20) : random.between(5, 10)),
  );
}

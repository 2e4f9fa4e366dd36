import { stamp, within } from '../../../render/stamp';
import { range } from '../../../../kernel/lists';
import { Random } from '../../../../kernel/random';
import type { Camera } from '../../../render/camera';
import { type Box, type Corner, FULL_TURN, grown, ORIGIN, type Point, pointToward } from '../../../render/geometry';
import { anyBetween, noise } from '../../../render/scatter';
import { clipTo, INK, type Pen, polygon, posed, ramp, rectangle, shape } from '../../../render/pen/shapes';
import { cachedSprite, makeSprite, type Sprite } from '../../../render/sprite';
import { PALETTE } from '../../../theme/palette';
import { type Bounds, overlaps, roomBox, sightOf } from './camera';

const PLATE = { size: 24, count: 24 };
const PLATING = '#1a2331';
/** Every place has one, so that they give nothing away. */
const BULKHEAD = { fill: '#0000001a', stroke: '#9fc4ff0d', lineWidth: 2 };
const RIB = '#39475c';
/** The share of room places that have been shot through. A room found there is drawn over the hole. */
const HOLED_SHARE = 0.2;
const BITTEN_SHARE = 0.45;

export function paintHull(pen: Pen, camera: Camera, bounds: Bounds): void {
  const { scale } = camera;
  const outline = outlineOf(bounds).map(([x, y]): Corner => [x * scale, y * scale]);
  const sight = sightOf(camera);
  const { least, most } = bounds;
  paintDebris(pen, outline, sight);
  for (const share of [0.2, 0.8])
    posed(
      pen,
      { x: (least[0] - 0.7) * scale, y: (least[1] + (most[1] - least[1]) * share) * scale, scale: scale / 100 },
      () => paintColdEngine(pen),
    );

  polygon(pen, outline, { fill: pen.createPattern(cachedSprite('plating', makePlating).canvas, 'repeat') ?? PLATING });
  const light = ramp(
    pen,
    [0, (least[1] - 1) * scale],
    [0, (most[1] + 1) * scale],
    ['#9fc4ff1c', '#00000000', '#00000066'],
  );
  polygon(pen, outline, { fill: light });
  const places = placesIn(sight, scale);
  for (const place of places.filter((each) => isWithin(each, bounds))) {
    stampBulkhead(pen, place, scale);
    paintAnyHole(pen, place, scale);
  }

  // Whatever is painted through a clip costs much more, so only what reaches the edge is.
  pen.save();
  clipTo(pen, outline);
  polygon(pen, outline, { stroke: '#ffffff1c', lineWidth: 12 });
  for (const place of places) if (!isWithin(place, bounds)) paintAnyHole(pen, place, scale);
  pen.restore();
  polygon(pen, outline, { stroke: INK, lineWidth: 3 });
}

/** In rooms: a blunt stern, a pointed bow, and flanks with bites out of them. */
function outlineOf({ least: [left, top], most: [right, bottom] }: Bounds): Corner[] {
  const flank = (y: number, outward: number) =>
    range(Math.min(right - left, 200)).flatMap((step): Corner[] => {
      const [x, seed] = [left + step, step * 3.1 + outward];
      const at = (along: number, out: number): Corner => [x + along, y + out * outward];
      return noise(seed) < BITTEN_SHARE
        ? [at(0.15, 0.84), at(0.27, 0.66), at(0.38, 0.72), at(0.5, 0.53), at(0.6, 0.67), at(0.72, 0.6), at(0.85, 0.84)]
        : [at(0.1, 0.84), at(0.18, 0.92), at(0.8, 0.92), at(0.88, 0.84)];
    });
  return [
    [left - 0.75, top - 0.35],
    [left - 0.35, top - 0.84],
    ...flank(top, -1),
    [right + 0.45, top - 0.7],
    [right + 0.9, top - 0.1],
    [right + 1.25, (top + bottom) / 2],
    [right + 0.9, bottom + 0.1],
    [right + 0.45, bottom + 0.7],
    ...flank(bottom, 1).toReversed(),
    [left - 0.35, bottom + 0.84],
    [left - 0.75, bottom + 0.35],
  ];
}

function isWithin({ x, y }: Point, { least, most }: Bounds): boolean {
  return x >= least[0] && x <= most[0] && y >= least[1] && y <= most[1];
}

function placesIn({ x, y, width, height }: Box, scale: number): Point[] {
  const along = (start: number, length: number) =>
    range(Math.ceil(length / scale)).map((step) => Math.ceil(start / scale) + step);
  return along(x, width).flatMap((column) => along(y, height).map((row) => ({ x: column, y: row })));
}

function makePlating(): Sprite {
  const random = Random.fromSeed('plating');
  const { size, count } = PLATE;
  const box = { x: 0, y: 0, width: size * count, height: size * count };
  return makeSprite(box, 1, (pen) => {
    rectangle(pen, box, { fill: PLATING });
    for (const _ of range(count * count * 0.5)) {
      const [x, y] = [random.between(0, count - 1) * size, random.between(0, count - 1) * size];
      const fill = random.pick(['#ffffff06', '#ffffff06', '#0000001c', '#0000001c', '#b0602a0c']);
      const width = size * Math.round(anyBetween(random, 1, 3));
      rectangle(pen, { x, y, width, height: size }, { fill, stroke: '#00000038' });
    }
  });
}

function paintColdEngine(pen: Pen): void {
  const fill = ramp(pen, [0, -26], [0, 26], [RIB, PLATING, INK]);
  shape(pen, 'M4-17H-12L-36-26V26L-12 17H4Z', { fill, stroke: INK, lineWidth: 2 });
  shape(pen, 'M-12-17V17M-24-21V21', { stroke: '#00000077', lineWidth: 2 });
}

function stampBulkhead(pen: Pen, { x, y }: Point, scale: number): void {
  const box = roomBox([0, 0], scale);
  posed(pen, { x: x * scale, y: y * scale }, () =>
    stamp(pen, `bulkhead ${scale}`, grown(box, 1), (own) => rectangle(own, box, BULKHEAD, 9)),
  );
}

function paintAnyHole(pen: Pen, { x, y }: Point, scale: number): void {
  const seed = x * 7.3 + y * 31.7;
  if (noise(seed) >= HOLED_SHARE) return;
  posed(pen, { x: x * scale, y: y * scale, scale: scale / 100 }, () =>
    stamp(pen, `hole ${seed}`, within(37), (own) => paintHole(own, seed)),
  );
}

function paintHole(pen: Pen, seed: number): void {
  const edge = (scale: number) =>
    range(14).map((index): Corner => {
      const reach = (index % 2 ? 12 : 17) + noise(seed + index) * 9;
      const { x, y } = pointToward(ORIGIN, (index / 14) * FULL_TURN + seed, reach * scale);
      return [x, y];
    });
  polygon(pen, edge(1.4), { fill: '#00000038' });
  polygon(pen, edge(1), { fill: PALETTE.void, stroke: RIB, lineWidth: 1.2 });
  pen.clip();
  pen.rotate(seed);
  shape(pen, 'M-11-30V30M0-30V-6L3-1M0 30V12M11-30V-12M11 30V4L8 0', { stroke: '#263246', lineWidth: 2.5 });
}

function paintDebris(pen: Pen, outline: Corner[], sight: Box): void {
  outline.forEach(([x, y], index) => {
    const at = pointToward({ x, y }, noise(index) * FULL_TURN, 20 + noise(index + 0.5) * 50);
    if (!overlaps({ ...at, width: 1, height: 1 }, sight)) return;
    posed(pen, { ...at, angle: index, scale: 0.3 + noise(index + 0.2) }, () =>
      shape(pen, 'M-6-3 2-5 7 1-2 4Z', { fill: '#222d3e' }),
    );
  });
}

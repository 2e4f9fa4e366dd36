import { range } from '../../../../kernel/lists';
import { Random } from '../../../../kernel/random';
import type { ShipSpec } from '../../../../sims/ship/schema';
import { deckOf } from '../../../../sims/ship/state/deck';
import { paintRoof } from '../../../art/hull/closed-ships';
import { paintExhaust } from '../../../art/hull/exhaust';
import { type Hull, shapeHull } from '../../../art/hull/hull-shape';
import { paintTorn } from '../../../art/hull/tears';
import { paintHull } from '../../../art/hull/paint-hull';
import { paintTrim, trimBox } from '../../../art/trims/paint-trim';
import { centreOf, type Corner, FULL_TURN, ORIGIN, type Size } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { clipTo, INK, line, type Pen, polygon, posed, rectangle } from '../../../render/pen/shapes';
import { anyBetween } from '../../../render/scatter';
import { drawSprite, makeSprite, type Sprite } from '../../../render/sprite';

export type ShipPose = 'ours' | 'enemy' | 'fleet' | 'flagship' | 'beaten' | 'wreck';

/** The share of the picture that it may take. */
const ROOM: Record<ShipPose, number> = { ours: 1, enemy: 0.76, fleet: 0.68, flagship: 1, beaten: 0.72, wreck: 0.66 };
/** In hull units, at each end. */
const FLAME_ROOM = 70;
/** Where the rest of the fleet are, as shares of the picture, and their size against the hunter's. */
const ESCORTS = [
  [0.62, 0.08, 0.12],
  [0.93, 0.72, 0.14],
  [0.36, 0.12, 0.17],
  [0.52, 0.88, 0.18],
  [0.79, 0.19, 0.26],
  [0.82, 0.84, 0.3],
] as const;

export const hullOf = (ship: ShipSpec): Hull => shapeHull(deckOf(ship), ship.look);

/** With its roof on, about its own middle, bow to the right. With no `thrust` its engines are out. */
export function paintFromOutside(pen: Pen, hull: Hull, thrust?: number): void {
  const middle = centreOf(hull.bounds);
  posed(pen, { x: -middle.x, y: -middle.y }, () => {
    if (thrust !== undefined) paintExhaust(pen, hull, thrust, 0);
    paintTorn(pen, hull, () => {
      paintHull(pen, hull);
      paintTrim(pen, hull);
      clipTo(pen, hull.outline);
      paintRoof(pen, hull);
    });
  });
}

/** As large as its pose allows. Ours faces right, and any other left. */
export function paintShip(pen: Pen, { width, height }: Size, ship: ShipSpec, pose: ShipPose): void {
  const hull = hullOf(ship);
  const box = trimBox(hull);
  const scale = ROOM[pose] * Math.min(width / (box.width + FLAME_ROOM * 2), height / (box.height + 30));
  const [facing, angle] = pose === 'ours' ? [1, -0.04] : [-1, pose === 'beaten' ? -0.16 : 0.03];
  const density = scale * pen.getTransform().a;
  if (pose === 'fleet') {
    const escort = spriteOf(hull, density / 2, '#200a14a0', 1);
    for (const [x, y, size] of ESCORTS)
      posed(pen, { x: x * width, y: y * height, scale: scale * size, facing }, () => drawSprite(pen, escort));
  }
  posed(pen, { x: width / 2, y: height / 2, scale, facing, angle }, () => {
    if (pose === 'wreck') paintWreck(pen, hull, density);
    else if (pose === 'beaten') drawSprite(pen, spriteOf(hull, density, '#0a081870'));
    else paintFromOutside(pen, hull, 0.6);
  });
}

/** Dimmed by `shade`, with `marks` only where there is hull. */
function spriteOf(hull: Hull, density: number, shade: string, thrust?: number, marks?: (pen: Pen) => void): Sprite {
  const { width, height } = trimBox(hull);
  const box = { x: -width / 2 - FLAME_ROOM * 2, y: -height / 2, width: width + FLAME_ROOM * 2, height };
  return makeSprite(box, density, (pen) => {
    paintFromOutside(pen, hull, thrust);
    pen.globalCompositeOperation = 'source-atop';
    rectangle(pen, box, { fill: shade });
    marks?.(pen);
  });
}

/** Broken across its middle, with bare ribs and a molten edge. */
function paintWreck(pen: Pen, hull: Hull, density: number): void {
  const random = Random.fromSeed(hull.look.metal.join());
  const { width, height } = trimBox(hull);
  const reach = hull.deck.height / 2;
  const tear = range(25).map((step): Corner => [
    Math.sin(step * 0.6) * 16 + random.between(-12, 12),
    (step / 24 - 0.5) * height,
  ]);
  const burnt = spriteOf(hull, density, '#12060a66', undefined, (own) => {
    for (const spread of [130, 90, 56]) line(own, tear, '#12060a44', spread);
    line(own, tear, '#ff5a1c88', 20);
    line(own, tear, '#ffb05a', 8);
  });
  glow(pen, ORIGIN, height * 0.62, '#ff5a2c', 0.7);
  for (const side of [-1, 1]) {
    posed(pen, { x: side * 52, angle: side * 0.17 }, () => {
      for (let y = 14 - reach; y < reach; y += 19) {
        const rib: Corner[] = [
          [side * 30, y],
          [-side * random.between(18, 46), y + random.between(-4, 4)],
        ];
        line(pen, rib, INK, 6);
        line(pen, rib, '#a8644a', 2.6);
      }
      clipTo(pen, [...tear, [side * width, height / 2], [side * width, -height / 2]]);
      drawSprite(pen, burnt);
    });
  }
  glow(pen, ORIGIN, 60, '#ffd9a0', 0.8);
  for (let count = 0; count < 46; count += 1) {
    const place = {
      x: anyBetween(random, -1, 1) * random.between(20, 170),
      y: anyBetween(random, -0.62, 0.62) * height,
    };
    posed(pen, { ...place, angle: random.next() * FULL_TURN, scale: 0.25 + random.next() ** 3 * 1.2 }, () => {
      polygon(
        pen,
        [
          [-10, -5],
          [8, -7],
          [10, 3],
          [-3, 7],
        ],
        { fill: random.pick(hull.look.metal), stroke: INK },
      );
      line(
        pen,
        [
          [10, 3],
          [-3, 7],
        ],
        '#ff9d3c',
        1.6,
      );
    });
  }
}

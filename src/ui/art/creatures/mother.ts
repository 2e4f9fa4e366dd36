import type { Corner } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, type Pen, posed, shape } from '../../render/pen/shapes';
import {
  type BodyPlan,
  BONE,
  bothSides,
  bulb,
  type Coat,
  domed,
  eye,
  leg,
  markings,
  shadow,
  step,
  sway,
  tonesOf,
} from './anatomy';

const EDGE = 0.7;
const YOLK = tonesOf('#c9d860');

/** Hip, knee and foot, front to back. */
const LEGS: readonly (readonly [Corner, Corner, Corner])[] = [
  [
    [14, 9],
    [21, 27],
    [38, 31],
  ],
  [
    [7, 12],
    [7, 33],
    [17, 46],
  ],
  [
    [-1, 12],
    [-9, 32],
    [-13, 47],
  ],
  [
    [-8, 10],
    [-24, 27],
    [-35, 34],
  ],
];
const EGGS: readonly Corner[] = [
  [-42, 3],
  [-38, 9],
  [-32, 13.5],
  [-25, 15.5],
  [-35, 3],
  [-30, 8],
  [-23, 9],
];
/** Where each plate of the back lies, and how large it is, from tail to head. */
const PLATES: readonly Corner[] = [
  [-25, 0.42],
  [-18, 0.62],
  [-10, 0.85],
  [0, 1.05],
  [9, 0.88],
];

/** A plated queen, dragging a clutch of mites' eggs. */
export const mother: BodyPlan = (pen, coat, { stride, timeMs }) => {
  shadow(pen, -5, 42, 27);
  bothSides(pen, (side) => {
    for (const [index, [hip, knee, foot]] of LEGS.entries()) {
      const swing = step(stride, side, index) * 4;
      const flex = sway(timeMs, 3200, index + side) * 0.5;
      leg(pen, coat, [hip, [knee[0] + swing / 2, knee[1] + flex], [foot[0] + swing, foot[1]]], 5.6);
    }
  });
  paintClutch(pen, coat, timeMs);
  for (const [index, [x, size]] of PLATES.entries())
    posed(pen, { x, scale: size * (1 + sway(timeMs, 3200, index * 0.6) * 0.02) }, () => paintPlate(pen, coat));
  paintHead(pen, coat, timeMs);
};

function paintClutch(pen: Pen, coat: Coat, timeMs: number): void {
  bulb(pen, { ...coat, light: coat.skin, skin: coat.dark }, [-26, 0], 20, 19, EDGE);
  bothSides(pen, (side) => {
    for (const [index, [x, y]] of EGGS.entries()) {
      const radius = 3.9 + sway(timeMs, 1900, index * 2 + side) * 0.3;
      bulb(pen, YOLK, [x, y], radius, radius, 0.4);
      disc(pen, { x: x - 0.4, y: y + 0.3 }, 1.2, { fill: faded(YOLK.dark, 0.6) });
    }
  });
  glow(pen, { x: -32, y: 0 }, 22, YOLK.skin, 0.3 + sway(timeMs, 1900) * 0.1);
}

function paintPlate(pen: Pen, coat: Coat): void {
  bothSides(pen, () => shape(pen, 'M2 16Q0 24-10 27Q-5 22-6 16Z', domed(pen, BONE, [-4, 24], 8, EDGE)));
  shape(pen, 'M-14 0Q-13 14-9 20Q10 20 11 0Q10-20-9-20Q-13-14-14 0Z', { fill: '#00000050' });
  shape(pen, 'M-11 0Q-7 10-9 20Q10 20 11 0Q10-20-9-20Q-7-10-11 0Z', domed(pen, coat, [-4, 0], 20, EDGE));
  bothSides(pen, () => {
    markings(pen, 'M-9.4 1Q-6 10-7.6 18.5', faded(coat.light, 0.7), 0.6);
    markings(pen, 'M-5 6 1 5M-4.6 15 1 13.5', faded(coat.dark, 0.6), 0.6);
    markings(pen, 'M-4.5 10.5 0 9.5', coat.accent, 1.3);
  });
  shape(pen, 'M1-2.2-13 0 1 2.2Z', domed(pen, BONE, [-8, 0], 9, 0.5));
}

function paintHead(pen: Pen, coat: Coat, timeMs: number): void {
  bothSides(pen, () => {
    markings(pen, 'M32 2Q37 4 39 1', coat.accent, 1.2);
    posed(pen, { x: 29, y: 7, angle: sway(timeMs, 1500) * 0.1 }, () =>
      shape(pen, 'M-2 4Q14 11 20-5L14-1 13-4 10 0 8-3.5 5-0.5 0-3Z', domed(pen, BONE, [12, 1], 14, EDGE)),
    );
  });
  shape(
    pen,
    'M35 0Q35 9 26 12L9 18 15 9 9 6 14 3 10 0 14-3 9-6 15-9 9-18 26-12Q35-9 35 0Z',
    domed(pen, coat, [21, 0], 15, EDGE),
  );
  bothSides(pen, () => {
    markings(pen, 'M33 1.5 24 3 17 6M27 10 16 13.5', coat.dark, 0.8);
    eye(pen, [29.5, 5], 2.1, coat.accent);
    eye(pen, [25, 7.6], 1.3, coat.accent);
    eye(pen, [21.5, 8.6], 0.9, coat.accent);
  });
}

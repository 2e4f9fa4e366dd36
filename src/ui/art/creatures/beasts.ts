// The medium monsters that are animals.
import { type Corner, FULL_TURN, ORIGIN } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, INK, oval, polygon, posed, shape } from '../../render/pen/shapes';
import {
  type BodyPlan,
  BONE,
  bothSides,
  bulb,
  domed,
  eye,
  inked,
  leg,
  limb,
  markings,
  shadow,
  step,
  sway,
} from './anatomy';

/** Where the knee and the foot of each leg rest, front to back. */
const SPIDER_LEGS: readonly (readonly [Corner, Corner])[] = [
  [
    [26, 21],
    [46, 15],
  ],
  [
    [15, 31],
    [29, 39],
  ],
  [
    [-4, 32],
    [-11, 47],
  ],
  [
    [-20, 28],
    [-37, 31],
  ],
];
const SLIME_CORNERS = 48;

export const hound: BodyPlan = (pen, coat, { stride, timeMs }) => {
  shadow(pen, -2, 38, 20);
  posed(pen, { x: -28, angle: sway(timeMs, 900) * 0.35 }, () =>
    shape(pen, 'M3-3Q-8-12-21 2L-14 1-16 6Q-6 2 3 4Z', domed(pen, coat, [-16, 0], 18)),
  );
  bothSides(pen, (side) => {
    const swing = stride * side * 6;
    limb(
      pen,
      [
        [-18, 8],
        [-23 - swing, 17],
        [-34 - swing, 18],
      ],
      coat.skin,
      6,
    );
    limb(
      pen,
      [
        [2, 12],
        [11 + swing, 21],
        [21 + swing, 22],
      ],
      coat.skin,
      6.5,
    );
    posed(pen, { x: 23 + swing, y: 22 }, () => shape(pen, 'M0-4 7-3 3-1 8 1 3 2 6 5 0 4Z', inked(BONE.light, 1.2)));
  });
  shape(pen, 'M6-12-12-9Q-31-20-32 0Q-31 20-12 9L6 12Z', domed(pen, coat, [-18, 0], 22));
  markings(pen, 'M-26 0H-8M-15-6-18 0-15 6M-21-8-24 0-21 8', coat.dark, 2);
  shape(
    pen,
    'M18 0Q16-17 0-21L2-16-9-17-5-11-14-8-8-4-16 0-8 4-14 8-5 11-9 17 2 16 0 21Q16 17 18 0Z',
    domed(pen, { ...coat, light: coat.skin }, [0, 0], 18),
  );
  posed(pen, { x: 16, angle: sway(timeMs, 3100) * 0.12 }, () => {
    bothSides(pen, () => shape(pen, 'M19 4 27 9 26 3Z', inked(BONE.light, 1)));
    shape(pen, 'M-5 0Q-4-13 8-12L17-6 30-4Q33 0 30 4L17 6 8 12Q-4 13-5 0Z', domed(pen, coat, [17, 0], 26));
    oval(pen, { x: 30, y: 0 }, 3, 3.6, { fill: INK });
    bothSides(pen, () => {
      shape(pen, 'M6 10-9 17-2 3Z', inked(coat.light, 1.6));
      shape(pen, 'M8 9 17 3 9 3.5Z', inked(coat.accent, 1.3));
      glow(pen, { x: 11, y: 5 }, 7, coat.accent, 0.6);
    });
  });
};

export const spider: BodyPlan = (pen, coat, { stride, timeMs }) => {
  shadow(pen, -6, 34, 24);
  bothSides(pen, (side) => {
    for (const [index, [knee, foot]] of SPIDER_LEGS.entries()) {
      const swing = step(stride, side, index) * 5 + sway(timeMs, 2100, index * 2 + side) * 0.8;
      leg(
        pen,
        { ...coat, skin: coat.light, dark: coat.skin },
        [
          [12 - index * 4, 5],
          [knee[0] + swing / 2, knee[1]],
          [foot[0] + swing, foot[1]],
        ],
        5.2,
      );
    }
    shape(pen, 'M21 2 33 2Q30 10 20 8Z', inked(BONE.light, 1.3));
  });
  markings(pen, 'M-38 0Q-47-5-48 4', coat.accent, 2);
  bulb(pen, coat, [-20, 0], 21, 18);
  markings(pen, 'M-10-14Q-15 0-10 14M-30-14Q-35 0-30 14', coat.dark, 1.8);
  shape(pen, 'M-14-7V7L-23 1.5-31 6V-6L-23-1.5Z', inked(coat.accent, 1.2));
  bulb(pen, coat, [10, 0], 14, 12);
  bothSides(pen, () => {
    eye(pen, [18, 3.5], 2.5, coat.accent);
    disc(pen, { x: 13, y: 7.5 }, 1.7, { fill: coat.accent });
  });
};

export const stalker: BodyPlan = (pen, coat, { stride, timeMs }) => {
  shadow(pen, -4, 36, 20);
  posed(pen, { x: -18, angle: sway(timeMs, 1800) * 0.3 }, () => {
    shape(pen, 'M-19-6-31 0-19 6-21 0Z', inked(coat.accent, 1.5));
    shape(pen, 'M4 0-5-9-9-4-13-5-23 0-13 5-9 4-5 9Z', domed(pen, coat, [-6, 0], 16));
  });
  bothSides(pen, (side) => {
    const swing = step(stride, side, 0) * 7;
    leg(
      pen,
      coat,
      [
        [-12, 5],
        [-13 + swing / 2, 23],
        [-35 + swing, 29],
      ],
      5,
    );
    limb(
      pen,
      [
        [4, 8],
        [1, 28],
      ],
      coat.skin,
      4.5,
    );
    posed(pen, { x: 1, y: 28, angle: sway(timeMs, 1500) * 0.07 - swing * 0.025 }, () => {
      shape(pen, 'M-11 10-2-4Q22 3 46-19Q34 14 2 7Z', domed(pen, coat, [16, 2], 32, 1.8));
      markings(pen, 'M4-1Q25 2 43-15', coat.accent, 2);
    });
  });
  shape(pen, 'M17 0 8-12-7-19-4-9-21-6-16 0-21 6-4 9-7 19 8 12Z', domed(pen, coat, [0, 0], 20));
  markings(pen, 'M-11-3-7 0-11 3M-3-4 2 0-3 4', coat.accent, 1.6);
  shape(pen, 'M37 0 22-9 7-11 13 0 7 11 22 9Z', domed(pen, coat, [20, 0], 15));
  bothSides(pen, () => eye(pen, [23, 4], 2.2, coat.accent));
};

export const slime: BodyPlan = (pen, coat, { stride, timeMs }) => {
  const outline = Array.from({ length: SLIME_CORNERS }, (_, index): Corner => {
    const angle = (index / SLIME_CORNERS) * FULL_TURN;
    const radius = 34 + sway(timeMs, 2300, angle * 5) * 3 + sway(-timeMs, 3100, angle * 3) * 3;
    return [Math.cos(angle) * radius * (1.05 + stride * 0.1), Math.sin(angle) * radius * (1 - stride * 0.1)];
  });
  glow(pen, ORIGIN, 50, coat.skin, 0.45);
  bulb(pen, coat, [-39, 22], 5, 4, 1.5);
  bulb(pen, coat, [-32, -33], 3.5, 3.5, 1.5);
  polygon(pen, outline, domed(pen, coat, [0, 0], 40));
  posed(pen, { scale: 0.8 }, () =>
    polygon(pen, outline, { fill: faded(coat.skin, 0.5), stroke: faded(coat.light, 0.5), lineWidth: 1.5 }),
  );
  // A spanner it has swallowed.
  posed(pen, { x: -10, y: 6, angle: 0.9 + sway(timeMs, 5000) * 0.3 }, () =>
    markings(pen, 'M-11 0H5M13-4H8L5 0 8 4H13', faded(coat.dark, 0.7), 3.5),
  );
  for (const [index, [x, y]] of (
    [
      [-16, -13],
      [2, 20],
      [-3, -8],
    ] as const
  ).entries())
    disc(pen, { x, y }, 3 + sway(timeMs, 1400, index * 2), { stroke: faded(coat.accent, 0.8), lineWidth: 1.2 });
  markings(pen, 'M-8-24Q2-28 11-23', faded(coat.accent, 0.9), 3);
  bothSides(pen, (side) => {
    disc(pen, { x: 17, y: 9 }, 6 + side, inked(coat.accent, 1.5));
    disc(pen, { x: 19, y: 8.5 }, 2.8, { fill: INK });
  });
};

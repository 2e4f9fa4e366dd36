// The medium monsters that stand upright.
import { ORIGIN } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, INK, oval, posed, shape } from '../../render/pen/shapes';
import {
  allRound,
  type BodyPlan,
  BONE,
  bothSides,
  bulb,
  domed,
  eye,
  inked,
  limb,
  markings,
  shadow,
  STEEL,
  sway,
} from './anatomy';

export const raider: BodyPlan = (pen, coat, { stride, timeMs }) => {
  shadow(pen, -4, 32, 32);
  bothSides(pen, (side) => oval(pen, { x: side * stride * 18 - 2, y: 11 }, 11, 7, inked(STEEL.dark)));
  posed(pen, { x: -8, angle: sway(timeMs, 2200) * 0.06 + stride * 0.1 }, () => {
    shape(pen, 'M0-24-27-27-22-17-37-12-28-4-39 4-27 10-32 22-20 20 0 24Z', inked(coat.dark));
    markings(pen, 'M-10-14-25-11M-10 2-30 3M-10 14-24 17', faded(coat.skin, 0.6), 1.6);
  });
  limb(
    pen,
    [
      [-2, -22],
      [16, -15],
      [27, 7],
    ],
    coat.skin,
    7,
  );
  limb(
    pen,
    [
      [-2, 22],
      [11, 21],
      [14, 13],
    ],
    coat.skin,
    7,
  );
  shape(pen, 'M30 7H47V13H30Z', inked(STEEL.light));
  shape(pen, 'M4 5H33V15H24V21H18V16H4Z', inked(STEEL.skin));
  markings(pen, 'M19 10H29', coat.accent, 2.5);
  bulb(pen, coat, [-5, 0], 15, 27);
  markings(pen, 'M-15 14 4-18', STEEL.dark, 5);
  shape(pen, 'M-11-27-16-42-3-31 3-43 6-27Z', inked(BONE.skin, 1.5));
  bulb(pen, STEEL, [-3, -23], 13, 10);
  bulb(pen, STEEL, [1, 0], 13, 12.5);
  shape(pen, 'M7-3-6-4-17 0-6 4 7 3Z', inked(coat.accent, 1.3));
  bothSides(pen, () => eye(pen, [10, 5.5], 2.6, coat.accent));
};

export const chanter: BodyPlan = (pen, coat, { stride, timeMs }) => {
  glow(pen, ORIGIN, 50, coat.accent, 0.4);
  posed(pen, { angle: timeMs / 4000 }, () => {
    disc(pen, ORIGIN, 42, { stroke: faded(coat.accent, 0.45), lineWidth: 1.2 });
    allRound(pen, 7, () => shape(pen, 'M37 0 42-3 47 0 42 3Z', { fill: coat.accent }));
  });
  posed(pen, { angle: sway(timeMs, 2800) * 0.07 + stride * 0.12 }, () => {
    shape(
      pen,
      'M12 0Q10-28-8-26L-30-24-24-16-41-11-31-4-44 2-30 8-37 18-23 18-26 27-8 26Q10 28 12 0Z',
      domed(pen, coat, [-4, 0], 34),
    );
    bothSides(pen, () => markings(pen, 'M-8 19-21 22M-12 4-30 5', coat.dark, 1.5));
    bothSides(pen, () => markings(pen, 'M4 12Q-10 17-28 13', coat.accent, 3.5));
  });
  bothSides(pen, (side) => {
    posed(pen, { y: 18, angle: sway(timeMs, 1600, side) * 0.1 }, () => {
      markings(pen, 'M17 6 27 2M17 7 29 7M17 8 26 12', BONE.light, 2);
      shape(pen, 'M-4-4 20-1 16 16-5 6Z', domed(pen, coat, [6, 3], 16));
    });
    glow(pen, { x: 29, y: 24 }, 13, coat.accent, 0.8 + sway(timeMs, 800, side) * 0.2);
  });
  shape(pen, 'M-21 0Q-4-19 14-12Q24 0 14 12Q-4 19-21 0Z', domed(pen, coat, [-2, 0], 20));
  oval(pen, { x: 11, y: 0 }, 7.5, 10, { fill: INK });
  bothSides(pen, () => eye(pen, [12, 4], 1.9, coat.accent));
};

export const sentinel: BodyPlan = (pen, coat, { stride, timeMs }) => {
  shadow(pen, 0, 36, 36);
  bothSides(pen, (side) => {
    posed(pen, { x: side * stride * 12 - 6, y: 15 }, () => shape(pen, 'M-15-7H12L17 0 12 7H-15Z', inked(STEEL.dark)));
    limb(
      pen,
      [
        [0, 26],
        [28, 19],
      ],
      STEEL.skin,
      6,
    );
    shape(pen, 'M-32 4H-18V15H-32Z', inked(STEEL.skin));
    glow(pen, { x: -33, y: 9.5 }, 9, coat.accent, 0.6);
  });
  shape(pen, 'M-23-14-13-23H8L17-11V11L8 23H-13L-23 14Z', domed(pen, coat, [-3, 0], 26));
  bothSides(pen, () => {
    shape(pen, 'M-17 20H9L14 28 7 38H-11L-20 30Z', domed(pen, coat, [-3, 27], 18));
    markings(pen, 'M-9 25-6 33M-2 25 1 33', coat.accent, 2.5);
  });
  posed(pen, { x: Math.abs(stride) * 3 }, () => {
    shape(pen, 'M22-33 32-30 42-13V13L32 30 22 33 28 12V-12Z', domed(pen, coat, [33, 0], 36));
    markings(pen, 'M29-25 35-11V11L29 25', coat.accent, 2.2);
  });
  posed(pen, { x: -1, angle: sway(timeMs, 3600) * 0.5 }, () => {
    bulb(pen, STEEL, [0, 0], 13, 13);
    markings(pen, 'M5-8Q11 0 5 8', INK, 6);
    eye(pen, [8, 0], 3.6, coat.accent);
  });
};

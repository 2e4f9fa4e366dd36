// The small monsters. They are seen 30 pixels across, so each is one bold shape with heavy lines.
import { FULL_TURN, ORIGIN, pointToward } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { noise } from '../../render/scatter';
import { disc, faded, INK, line, oval, posed, shape } from '../../render/pen/shapes';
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
  step,
  sway,
} from './anatomy';

const LEECH_GIRTHS = [7, 12, 16, 19, 20, 18];
const FLICKER_MS = 110;

export const mite: BodyPlan = (pen, coat, { stride, timeMs }) => {
  shadow(pen, -4, 36, 30);
  bothSides(pen, (side) => {
    for (const [index, x] of [-22, -4, 13].entries()) {
      const swing = step(stride, side, index) * 7;
      limb(
        pen,
        [
          [x * 0.6, 12],
          [x * 1.1 + 3 + swing / 2, 31],
          [x * 1.3 + swing, 40],
        ],
        coat.skin,
        4.5,
      );
    }
    posed(pen, { x: 26, y: 8, angle: sway(timeMs, 700) * 0.15 }, () =>
      shape(pen, 'M0-3Q10 1 21-5Q17 10-2 7Z', inked(BONE.light)),
    );
  });
  bulb(pen, coat, [20, 0], 14, 15, 3);
  bulb(pen, coat, [-11, 0], 28, 24, 3);
  markings(pen, 'M2-20Q-6 0 2 20M-12-23Q-20 0-12 23M-25-19Q-31 0-25 19', coat.dark, 3);
  bothSides(pen, () => eye(pen, [25, 7], 4.2, coat.accent));
};

export const leech: BodyPlan = (pen, coat, { stride, timeMs }) => {
  shadow(pen, 0, 44, 22);
  for (const [index, girth] of LEECH_GIRTHS.entries()) {
    const y = (sway(timeMs, 1700, index * 1.1) * 0.8 + stride * Math.cos(index) * 0.5) * (16 - index * 2.4);
    const x = index * 11.5 - 39;
    bulb(pen, coat, [x, y], 6 + girth * 0.4, girth, 2.5);
    oval(pen, { x: x - 4, y }, 2.4, girth * 0.35, { fill: coat.accent });
  }
  posed(pen, { x: 30, scale: 1 + sway(timeMs, 900) * 0.06 }, () => {
    disc(pen, ORIGIN, 17, inked(coat.accent, 3));
    disc(pen, ORIGIN, 12, { fill: '#2a0614' });
    allRound(pen, 6, () => shape(pen, 'M12-4 3 0 12 4Z', { fill: BONE.light }));
  });
};

export const spark: BodyPlan = (pen, coat, { stride, timeMs }) => {
  const flicker = Math.floor(timeMs / FLICKER_MS);
  glow(pen, ORIGIN, 50, coat.skin, 0.75);
  allRound(pen, 6, (index) => {
    const jag = (noise(flicker + index * 7) - 0.5) * 16;
    const reach = 38 + noise(flicker * 3 + index) * 9;
    line(
      pen,
      [
        [12, 0],
        [28, jag + 7],
        [30, jag - 6],
        [reach, jag / 2],
      ],
      coat.skin,
      3.5,
    );
  });
  posed(pen, { angle: stride * 0.3, scale: 1 + sway(timeMs, 420) * 0.06 }, () => {
    shape(pen, 'M30 0 13 9 10 24-3 15-22 22-16 7-34 0-16-7-22-22-3-15 10-24 13-9Z', inked(coat.skin, 2.5));
    oval(pen, { x: 1, y: 0 }, 14, 12, { fill: coat.accent });
    bothSides(pen, () => shape(pen, 'M3 9 13 2 3 2.5Z', { fill: coat.dark }));
  });
};

export const puffball: BodyPlan = (pen, coat, { stride, timeMs }) => {
  glow(pen, ORIGIN, 50, coat.accent, 0.4);
  posed(pen, { angle: stride * 0.25, scale: 1 + sway(timeMs, 1900) * 0.05 }, () => {
    allRound(pen, 11, () => shape(pen, 'M27-7 41 0 27 7Z', inked(coat.accent)));
    bulb(pen, coat, [0, 0], 31, 31, 3);
    allRound(pen, 7, (index) => disc(pen, { x: 21, y: 0 }, 3 + (index % 3), { fill: faded(coat.dark, 0.75) }));
    shape(
      pen,
      'M15 0 8 5 7 12 0 8-8 9-7 1-10-6-2-7 3-13 8-6Z',
      domed(pen, { ...coat, light: coat.accent, skin: coat.dark, dark: INK }, [0, 0], 20),
    );
  });
  for (let spore = 0; spore < 5; spore++) {
    const drift = (timeMs / 2400 + spore * 0.4) % 1;
    const at = pointToward(ORIGIN, (spore / 5) * FULL_TURN, 6 + drift * 40);
    disc(pen, at, 3.5, { fill: faded(coat.accent, Math.sin(drift * Math.PI)) });
  }
};

export const egg: BodyPlan = (pen, coat, { timeMs }) => {
  allRound(pen, 7, (index) => shape(pen, `M18-7Q34-4 ${42 + (index % 3) * 3} 3Q32 5 18 8Z`, inked(coat.dark)));
  posed(pen, { scale: 1 + sway(timeMs, 1100) * 0.04 }, () => {
    bulb(pen, coat, [0, 0], 31, 26, 3);
    glow(pen, ORIGIN, 28, coat.accent, 0.6);
    shape(pen, 'M-12 4Q-14-12 2-12Q15-10 12 3Q8 12-2 9Q6 3 1-2Q-5-4-12 4Z', { fill: faded(coat.dark, 0.8) });
    markings(pen, 'M-29-6-20-9-17-18M27 10 19 12 15 21M20-19 18-12 25-7M-22 17-15 14-9 23', coat.dark, 2);
  });
};

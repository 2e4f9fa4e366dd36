import { ORIGIN } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, INK, type Pen, posed, ramp, shape } from '../../render/pen/shapes';
import {
  allRound,
  type BodyPlan,
  BONE,
  bothSides,
  bulb,
  type Coat,
  domed,
  inked,
  markings,
  shadow,
  sway,
  type Tones,
  tonesOf,
} from './anatomy';

const EDGE = 0.6;
const CORE = '#d6ff7a';
const VINE = 'M14-2C24-8 30 4 38 0S49-5 47-11Q46-14 43-12Q48-9 42-4.5T29-4Q22-12 14-7Z';

/** A flower rooted in a reactor, with the core still burning in its throat. */
export const bloom: BodyPlan = (pen, coat, { stride, timeMs }) => {
  const flesh = tonesOf(coat.accent);
  const breath = sway(timeMs, 3600);
  shadow(pen, 0, 38, 38);
  allRound(pen, 7, (index) =>
    posed(pen, { angle: 0.55 + sway(timeMs, 4200, index * 2) * 0.05 + stride * 0.1 }, () => {
      shape(pen, 'M36 0 39 4 40-1ZM44-3 48-1 46-6Z', inked(BONE.skin, 0.4));
      shape(pen, VINE, domed(pen, coat, [44, -6], 26, EDGE));
    }),
  );
  allRound(pen, 7, (index) => posed(pen, { angle: sway(timeMs, 5000, index) * 0.025 }, () => paintLeaf(pen, coat)));
  posed(pen, { angle: 0.63, scale: 1 + breath * 0.025 }, () => allRound(pen, 5, () => paintPetal(pen, flesh)));
  posed(pen, { scale: 0.72 - breath * 0.02 }, () => allRound(pen, 5, () => paintPetal(pen, flesh)));
  paintThroat(pen, flesh, breath);
  posed(pen, { x: 12, angle: sway(timeMs, 2900) * 0.07 }, () => paintSpitter(pen, coat, breath));
};

function paintLeaf(pen: Pen, coat: Coat): void {
  const fill = ramp(pen, [18, 0], [52, 0], [coat.dark, coat.skin, coat.light]);
  shape(
    pen,
    'M12 0 24-11 29-11 29-9 35-9 35-7 41-6 40-4 48 0 40 4 41 6 35 7 35 9 29 9 29 11 24 11Z',
    inked(fill, EDGE),
  );
  markings(pen, 'M14 0H45M26 0 32-7M26 0 32 7M34 0 38-4M34 0 38 4', coat.dark, 0.6);
}

function paintPetal(pen: Pen, flesh: Tones): void {
  const fill = ramp(pen, [10, 0], [38, 0], ['#4a0d33', flesh.skin, flesh.light]);
  shape(pen, 'M6 0C12-19 30-15 36 0C30 15 12 19 6 0Z', inked(fill, EDGE));
  bothSides(pen, () => {
    markings(pen, 'M12 0H32M13 2Q22 7 29 5.5', faded(flesh.dark, 0.45), 0.5);
    markings(pen, 'M26 2.8h.1M22 9h.1M30 2.4h.1', flesh.light, 1.4);
  });
}

function paintThroat(pen: Pen, flesh: Tones, breath: number): void {
  bulb(pen, flesh, [0, 0], 13, 13, EDGE);
  disc(pen, ORIGIN, 10.5, { fill: INK });
  glow(pen, ORIGIN, 20 + breath * 3, CORE, 0.8);
  bulb(pen, tonesOf(CORE), [0, 0], 4.5, 4.5, 0.3);
  allRound(pen, 12, (index) =>
    shape(pen, index % 2 ? 'M11-1.8 7 0 11 1.8Z' : 'M11-2 5 .8 11 2Z', inked(BONE.light, 0.35)),
  );
}

/** The bud it spits from, which also shows which way it faces. */
function paintSpitter(pen: Pen, coat: Coat, breath: number): void {
  shape(pen, 'M0-3Q8-1 16-3V3Q8 1 0 3Z', domed(pen, coat, [8, 0], 10, EDGE));
  glow(pen, { x: 28, y: 0 }, 10, CORE, 0.8);
  bulb(pen, tonesOf(CORE), [26, 0], 4, 3, 0.4);
  bothSides(pen, () =>
    posed(pen, { x: 13, angle: 0.12 + breath * 0.08 }, () => {
      shape(pen, 'M11 2 12.5-.5 14 2.5 16 0 17 3Z', inked(BONE.light, 0.3));
      shape(pen, 'M0-1Q3 13 21 2Q10 3 6-1Z', domed(pen, coat, [9, 3], 11, EDGE));
    }),
  );
}

import { glow } from '../../render/pen/glow';
import { disc, faded, INK, line, type Pen, posed, ramp, rectangle, shape } from '../../render/pen/shapes';
import {
  allRound,
  type BodyPlan,
  bothSides,
  bulb,
  type Coat,
  domed,
  eye,
  inked,
  limb,
  markings,
  STEEL,
  sway,
} from './anatomy';

const EDGE = 0.7;
const TREAD_PITCH = 4;
const TREADS = 12;

/** A cargo machine on tracks, with two hydraulic claws. */
export const loader: BodyPlan = (pen, coat, { stride, timeMs }) => {
  rectangle(pen, { x: -40, y: -31, width: 58, height: 62 }, { fill: '#00000048' }, 8);
  bothSides(pen, () => paintTrack(pen, stride));
  posed(pen, { y: sway(timeMs, 140) * 0.1 }, () => paintChassis(pen, coat, timeMs));
  bothSides(pen, (side) =>
    posed(pen, { x: -2, y: 21, angle: sway(timeMs, 3400, side) * 0.05 + stride * side * 0.08 }, () =>
      paintArm(pen, coat, sway(timeMs, 2100, side)),
    ),
  );
  paintCab(pen, coat, timeMs);
};

function paintTrack(pen: Pen, stride: number): void {
  const fill = ramp(pen, [-38, 0], [14, 0], [STEEL.dark, STEEL.skin, STEEL.dark]);
  rectangle(pen, { x: -38, y: 16, width: 52, height: 14 }, inked(fill, EDGE), 3);
  for (let tread = 0; tread < TREADS; tread++) {
    const x = tread * TREAD_PITCH - 34 + stride * 2;
    line(
      pen,
      [
        [x - 1, 17],
        [x + 0.6, 23],
        [x - 1, 29],
      ],
      INK,
      1.1,
    );
  }
}

function paintChassis(pen: Pen, coat: Coat, timeMs: number): void {
  shape(pen, 'M-43-13-38-17V17L-43 13Z', inked(STEEL.skin, EDGE));
  shape(pen, 'M-39-15-34-20H10L20-12V12L10 20H-34L-39 15Z', domed(pen, coat, [-10, 0], 36, EDGE));
  markings(pen, 'M-37.5-14.5-33.4-18.6H9.5L18.6-11.4V11.4L9.5 18.6H-33.4L-37.5 14.5Z', faded(coat.light, 0.6), 0.5);
  rectangle(pen, { x: -35, y: -9, width: 18, height: 18 }, inked(STEEL.dark, EDGE), 1.5);
  posed(pen, { x: -26 }, () => {
    disc(pen, { x: 0, y: 0 }, 7.5, { fill: INK });
    glow(pen, { x: 0, y: 0 }, 11, coat.accent, 0.9);
    posed(pen, { angle: timeMs / 260 }, () =>
      allRound(pen, 6, () => shape(pen, 'M0 0 6.6-2.4 6.8 1.6Z', inked(STEEL.skin, 0.3))),
    );
    bulb(pen, STEEL, [0, 0], 1.8, 1.8, 0.4);
  });
  bothSides(pen, () => {
    shape(pen, 'M-33 17-30 12H-27L-30 17ZM-27 17-24 12H-21L-24 17ZM-21 17-18 12H-15L-18 17Z', { fill: '#14161c' });
    markings(pen, 'M-17 5Q-11 5-10 11T-4 18', INK, 2);
    markings(pen, 'M-17 5Q-11 5-10 11T-4 18', STEEL.skin, 1);
    eye(pen, [18, 10], 1.4, '#fff1c4');
  });
  markings(pen, 'M7-17 11-13M9-17.5 12-14.5M-14 15-11 17', faded(coat.dark, 0.7), 0.5);
}

/** `grip`, from -1 to 1, closes and opens the claw. */
function paintArm(pen: Pen, coat: Coat, grip: number): void {
  limb(
    pen,
    [
      [4, -4],
      [26, 1],
    ],
    STEEL.light,
    1.4,
    0.5,
  );
  limb(
    pen,
    [
      [14, 9],
      [28, 1],
    ],
    STEEL.light,
    3,
    EDGE,
  );
  shape(pen, 'M2-5 18 5 22 2 24 8 15 14-3 5Z', domed(pen, coat, [10, 4], 16, EDGE));
  shape(pen, 'M6 1 8 8 11 9.5 9 2.5ZM12 4 14 11 16.5 11 15 5.5Z', { fill: '#14161c' });
  posed(pen, { x: 29, angle: -0.25 }, () => {
    bothSides(pen, () =>
      posed(pen, { angle: grip * 0.12 }, () =>
        shape(pen, 'M-2 2 4 9.5 12 9 17 2 12 4.5 11 3 9 5 7 3 5.5 4.5 2 0Z', domed(pen, STEEL, [8, 6], 13, EDGE)),
      ),
    );
    bulb(pen, coat, [0, 0], 4.2, 4.2, EDGE);
    disc(pen, { x: 0, y: 0 }, 1.5, inked(STEEL.dark, 0.4));
  });
  bulb(pen, STEEL, [0, 0], 6.5, 6.5, EDGE);
  bulb(pen, coat, [0, 0], 3.2, 3.2, 0.5);
}

/** Nobody is driving. */
function paintCab(pen: Pen, coat: Coat, timeMs: number): void {
  shape(pen, 'M-13-12H8L16-7V7L8 12H-13Z', { fill: '#00000055' });
  shape(pen, 'M-11-10.5H8L15-6V6L8 10.5H-11Z', domed(pen, coat, [-2, 0], 18, EDGE));
  shape(pen, 'M1-8H7.5L13-4.5V4.5L7.5 8H1Z', inked(ramp(pen, [0, -8], [10, 8], ['#2f4d6b', '#0a111e']), EDGE));
  markings(pen, 'M2-7 5-3 3.5 0M5-3 9-5.5', '#cfe6ff99', 0.35);
  eye(pen, [8, sway(timeMs, 3000) * 3], 2.3, coat.accent);
  bulb(pen, STEEL, [-5, 0], 3.6, 3.6, 0.5);
  disc(pen, { x: -5, y: 0 }, 2.3, { fill: coat.accent });
  posed(pen, { x: -5, angle: timeMs / 350 }, () => glow(pen, { x: 5, y: 0 }, 7, coat.accent, 0.7, 2));
}

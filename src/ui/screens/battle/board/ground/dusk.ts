import { range } from '../../../../../kernel/lists';
import type { Corner } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import type { PicturePainter } from '../../../../render/Picture';
import { noise } from '../../../../render/scatter';
import { polygon, ramp, rectangle } from '../../../../render/pen/shapes';

const SKY = ['#0d1230', '#33254a', '#8a4a48'];
/** `top` is a share of the window's height. */
const RIDGES = [
  { top: 0.2, fill: '#2c2340' },
  { top: 0.3, fill: '#1a1b2e' },
  { top: 0.46, fill: '#0e161c' },
];
const PEAKS = 18;

/** The backdrop of a battle in open country. */
export const paintDusk: PicturePainter = (pen, { width, height }) => {
  rectangle(pen, { x: 0, y: 0, width, height }, { fill: ramp(pen, [0, 0], [0, height * 0.26], SKY) });
  glow(pen, { x: width * 0.68, y: height * 0.22 }, width * 0.22, '#ff9a55', 0.5);
  RIDGES.forEach(({ top, fill }, ridge) => {
    const crest = range(PEAKS + 1).map((peak): Corner => [
      (width * peak) / PEAKS,
      height * (top - noise(ridge * 53 + peak) * 0.07),
    ]);
    polygon(pen, [...crest, [width, height], [0, height]], { fill });
  });
};

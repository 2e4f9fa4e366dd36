// The great whales, all going one way.
import { range } from '../../../kernel/lists';
import { glow } from '../../render/pen/glow';
import { disc, faded, type Pen, posed, ramp, shape } from '../../render/pen/shapes';
import { anyBetween } from '../../render/scatter';
import { mixed } from '../scenes/colours';
import { type LandmarkPainter, NIGHT } from './landmark';
import { atEach, paintLamp, type Places } from './places';

const BODY =
  'M170 2C168 -34 110 -54 40 -50C0 -48-30 -42-52 -34L-70 -44-72 -27C-100 -18-130 -12-152 -22C-160 -44-178 -56-202 -58C-192 -42-186 -30-178 -20C-192 -14-204 -2-212 12C-188 12-168 6-154 -4C-110 22-50 54 40 54C110 54 166 34 170 2Z';
const THROAT = 'M169 6C140 16 110 8 86 14C50 34 0 36-44 42C-20 50 10 54 40 54C110 54 162 36 169 6Z';
const PLEATS = 'M160 16Q110 24 60 32M152 25Q100 38 24 41M136 36Q90 48 10 48';
const FIN = 'M58 24C50 58 14 88-22 96C-8 72 10 50 22 26Z';

function paintWhale(pen: Pen, colour: string, scale: number): void {
  // The far ones fade into the haze.
  const depth = Math.max(0, 0.5 - scale) * 0.5;
  const [lit, dark] = [mixed(colour, NIGHT, 0.48 + depth), mixed(colour, NIGHT, 0.86 - depth / 2)];
  const hide = { fill: ramp(pen, [0, -52], [0, 50], [lit, dark]), stroke: faded(colour, 0.6 - depth), lineWidth: 1.5 };
  shape(pen, 'M-170 -20Q-330 -40-520 10Q-330 -10-170 -8Z', {
    fill: ramp(pen, [-170, 0], [-520, 0], [faded(colour, 0.25), faded(colour, 0)]),
  });
  shape(pen, BODY, hide);
  shape(pen, THROAT, { fill: faded(mixed(colour, '#ffffff', 0.4), 0.3 - depth / 2) });
  shape(pen, PLEATS, { stroke: dark, lineWidth: 1.5 });
  shape(pen, FIN, hide);
  shape(pen, 'M169 6C140 16 110 8 86 14', { stroke: NIGHT, lineWidth: 2 });
  paintLamp(pen, { x: 92, y: 1 }, '#ffd98a', 14);
  for (const index of range(13)) {
    const at = { x: 66 - index * 16, y: -8 + Math.sin(index / 4) * 9 };
    disc(pen, at, 2.2 - index * 0.08, { fill: '#d8fff8' });
    glow(pen, at, 11, '#6ff0e0', 0.7);
    if (index < 8) disc(pen, { x: at.x + 24, y: at.y - 20 }, 1.3, { fill: '#ffe6a8' });
  }
}

export const herd: LandmarkPainter = (pen, colour, random) => {
  glow(pen, { x: 640, y: 290 }, 320, colour, 0.3, 2.2);
  const far = range(26).map(
    (index) => [index * 57, 400 - index * 7 + random.between(-170, 170), anyBetween(random, 0.07, 0.2)] as const,
  );
  const near: Places = [
    [960, 120, 0.42],
    [150, 240, 0.5],
    [1330, 540, 0.55],
    [560, 530, 0.75],
    [640, 350, 0.34],
    [590, 205, 1.2],
  ];
  atEach(pen, [...far, ...near], random, (scale) =>
    posed(pen, { angle: anyBetween(random, -0.26, -0.06) }, () => paintWhale(pen, colour, scale)),
  );
};

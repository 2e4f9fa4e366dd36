// What people have built in a sky. It is far off, so it is dim, and its lights are small.
import { range } from '../../../kernel/lists';
import { type Corner, ORIGIN } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import {
  disc,
  faded,
  INK,
  line,
  oval,
  type Pen,
  polygon,
  posed,
  ramp,
  rectangle,
  shape,
} from '../../render/pen/shapes';
import { anyBetween } from '../../render/scatter';
import { mixed } from '../scenes/colours';
import { type LandmarkPainter, NIGHT, SKY } from './landmark';
import { atEach, paintLamp, type Places } from './places';

const FOUNDRY =
  'M-70 0V-22L-48 -36V-22L-26 -36V-22H-10V-74H0V-22H12V-92H24V-22H36V-56H46V-14H70V8L40 26H14L0 58-14 26H-44Z';
const HULK = 'M-150 0-112 -20H-50L-40 -40H-8L-2 -62H8L12 -24H44L34 -12 52 -4 38 6 50 24H-104Z';
const HULK_STERN = 'M104 -26H160L176 -16V16L160 26H98L110 12 96 2 112 -10Z';
const WARSHIP = 'M-130 0-96 -18H-40L-28 -30H20V30H-28L-40 18H-96Z';
const CRAG = 'M-78 0-40 -12H44L80 2 58 34 30 44 8 92-18 52-52 38Z';
const TOWER = 'M-22 -10-13 -150H13L22 -10Z';

/** A lattice girder, lying along x from the origin. */
function paintGirder(pen: Pen, length: number, depth: number, colour: string): void {
  const zigzag = range(Math.floor(length / depth) + 1).map((step): Corner => [step * depth, (step % 2) * depth]);
  line(pen, zigzag, colour, depth / 9);
  rectangle(pen, { x: 0, y: 0, width: length, height: depth }, { stroke: colour, lineWidth: depth / 5 });
}

/** One lane, running off into the distance, with a queue at every barrier. */
export const tollGates: LandmarkPainter = (pen, colour, random) => {
  const shift = random.between(-20, 20);
  const along = (scale: number) => ({ x: 1480 - scale * 1230, y: 70 + shift + scale * 400 });
  for (const side of [-1, 1]) {
    const ends = [0, 1.3].map((scale): Corner => [along(scale).x, along(scale).y + side * 105 * scale]);
    line(pen, ends, faded(colour, 0.25), 1.5);
  }
  for (const scale of [0.1, 0.17, 0.27, 0.42, 0.68]) {
    posed(pen, { ...along(scale), scale }, () => {
      oval(pen, ORIGIN, 62, 112, { stroke: INK, lineWidth: 24 });
      oval(pen, ORIGIN, 62, 112, { stroke: ramp(pen, [0, -112], [0, 112], [colour, '#3a2c30']), lineWidth: 18 });
      rectangle(pen, { x: -34, y: -156, width: 68, height: 40 }, { fill: '#3a2c54', stroke: colour, lineWidth: 3 }, 6);
      rectangle(pen, { x: -24, y: -146, width: 30, height: 18 }, { fill: '#ffe6a8' });
      paintLamp(pen, { x: 20, y: -137 }, '#ff5d6c', 34);
      for (const index of range(7))
        rectangle(
          pen,
          { x: -56 + index * 16, y: -5, width: 16, height: 10 },
          { fill: index % 2 ? '#e3d8c8' : '#c8453f' },
        );
      for (const place of range(4)) paintLamp(pen, { x: -100 - place * 38, y: 30 + place * 12 }, '#ff8a5c', 16);
    });
  }
};

export const foundries: LandmarkPainter = (pen, colour, random) => {
  const places: Places = [
    [150, 200, 0.5],
    [830, 150, 0.45],
    [560, 190, 0.95],
    [590, 520, 0.6],
    [1360, 520, 0.8],
  ];
  atEach(pen, places, random, () => {
    for (const puff of range(9))
      disc(pen, { x: 18 + puff * puff * 1.1, y: -98 - puff * 9 }, 6 + puff * 2, {
        fill: faded('#1c0c0c', 0.4 - puff * 0.04),
      });
    shape(pen, FOUNDRY, { fill: '#1c0e10', stroke: faded(colour, 0.7), lineWidth: 1.5 });
    for (const index of range(8))
      rectangle(pen, { x: -58 + index * 15, y: -8, width: 7, height: 6 }, { fill: '#ffb05a' });
    rectangle(
      pen,
      { x: -1.5, y: 56, width: 3, height: 70 },
      { fill: ramp(pen, [0, 56], [0, 126], ['#ffe08a', '#ff5a1c00']) },
    );
    glow(pen, { x: 0, y: 58 }, 24, '#ff8a2c');
  });
};

export const hulks: LandmarkPainter = (pen, colour, random) => {
  glow(pen, { x: 620, y: 300 }, 330, mixed(colour, '#9fd0b8', 0.4), 0.4, 1.8);
  const far = range(22).map((index) => [index * 68, random.between(90, 580), anyBetween(random, 0.12, 0.34)] as const);
  const near: Places = [
    [230, 210, 0.7],
    [900, 120, 0.65],
    [1330, 540, 0.9],
    [560, 530, 1],
    [620, 220, 1.35],
  ];
  atEach(pen, [...far, ...near], random, (scale) =>
    posed(pen, { angle: anyBetween(random, -0.6, 0.6), facing: random.pick([-1, 1]) }, () => {
      const [lit, dark] = [mixed(colour, NIGHT, 0.55), mixed(colour, NIGHT, 0.88)];
      const style = { fill: ramp(pen, [0, -40], [0, 24], [lit, dark]), stroke: mixed(colour, NIGHT, 0.5) };
      rectangle(pen, { x: 30, y: -2, width: 85, height: 4 }, { fill: lit });
      for (const rib of range(5))
        shape(pen, `M${58 + rib * 10} -24q-9 24 0 ${48 - (rib % 3) * 12}`, { stroke: lit, lineWidth: 3 });
      shape(pen, HULK, style);
      shape(pen, HULK_STERN, style);
      if (scale < 0.5) return;
      for (const port of range(12)) rectangle(pen, { x: -104 + port * 11, y: -8, width: 5, height: 4 }, { fill: INK });
      shape(pen, 'M-70 4-56 0-44 8-50 18-66 16Z', { fill: INK });
      paintLamp(pen, { x: 3, y: -62 }, '#7cf0a8', 9);
    }),
  );
};

/** All nine, strung together. */
export const hives: LandmarkPainter = (pen, colour, random) => {
  const places: Places = [
    [90, 250, 0.4],
    [330, 210, 0.3],
    [800, 120, 0.45],
    [1010, 100, 0.3],
    [1390, 300, 0.5],
    [760, 540, 0.35],
    [1250, 560, 0.4],
    [470, 520, 0.55],
    [590, 210, 1.15],
  ];
  atEach(pen, places, random, () => {
    glow(pen, ORIGIN, 190, colour, 0.25);
    shape(pen, 'M0 -100Q-30 -500-260 -1500M0 -100Q40 -500 300 -1500', { stroke: faded(colour, 0.22), lineWidth: 2 });
    for (const tier of range(9).toReversed()) {
      const [y, half] = [tier * 25 - 92, 14 + Math.sin(((tier + 0.6) / 9.3) ** 0.8 * Math.PI) * 66];
      const wax = ramp(
        pen,
        [-half, 0],
        [half, 0],
        [mixed(colour, '#d8b26a', 0.6), mixed(colour, NIGHT, 0.6), '#101a12'],
      );
      oval(pen, { x: 0, y }, half, 21, { fill: wax, stroke: '#0b140c', lineWidth: 2 });
      for (let x = 18 - half; x < half - 14; x += 15) {
        const fill = random.chance(45) ? '#ffd970' : '#101a12';
        posed(pen, { x, y: y + 10 - (x / half) ** 2 * 9 }, () => shape(pen, 'M-4.5 0-2 -4H2L4.5 0 2 4H-2Z', { fill }));
      }
    }
    for (let count = 0; count < 22; count += 1)
      disc(pen, { x: random.between(-150, 150), y: random.between(-60, 150) }, 1.4, { fill: colour });
  });
};

export const shipyards: LandmarkPainter = (pen, colour, random) => {
  const steel = mixed(colour, '#241c2c', 0.72);
  posed(pen, { x: -20, y: random.between(110, 130), angle: -0.03 }, () => {
    paintGirder(pen, SKY.width + 60, 26, steel);
    for (const [x, scale] of [
      [170, 0.6],
      [600, 1.15],
      [1010, 0.6],
      [1350, 0.75],
    ] as const) {
      posed(pen, { x, y: 26, scale }, () => {
        glow(pen, { x: 0, y: 90 }, 110, colour, 0.4, 1.7);
        for (const leg of [-150, 150]) {
          posed(pen, { x: leg + 8, angle: Math.PI / 2 }, () => paintGirder(pen, 160, 16, steel));
          paintLamp(pen, { x: leg, y: 164 }, '#ff4a3c', 20);
        }
        shape(pen, 'M-70 0V72M0 0V60M80 0V62', { stroke: steel, lineWidth: 2 });
        posed(pen, { y: 90 }, () => {
          for (const rib of range(7))
            oval(pen, { x: 30 + rib * 14, y: 0 }, 5, 29, { stroke: '#85676a', lineWidth: 2.5 });
          rectangle(pen, { x: 0, y: -2, width: 124, height: 4 }, { fill: '#85676a' });
          shape(pen, WARSHIP, {
            fill: ramp(pen, [0, -30], [0, 30], ['#57404a', '#16101a']),
            stroke: INK,
            lineWidth: 2,
          });
          shape(pen, 'M-112 0H10M-92 -12H-40', { stroke: '#ff4a3c', lineWidth: 2 });
          for (const weld of [24, 86]) paintLamp(pen, { x: weld, y: random.between(-26, 26) }, '#9fdcff', 22);
        });
      });
    }
  });
};

export const lighthouse: LandmarkPainter = (pen, colour, random) => {
  atEach(
    pen,
    [
      [1370, 520, 0.45],
      [110, 270, 0.35],
      [570, 560, 0.85],
    ],
    random,
    () => {
      const lamp = { x: 0, y: -164 };
      for (const reach of [-800, 800]) {
        const beam: Corner[] = [
          [0, lamp.y],
          [reach, lamp.y - reach * 0.1 - 60],
          [reach, lamp.y - reach * 0.1 + 60],
        ];
        polygon(pen, beam, { fill: ramp(pen, [0, 0], [reach, 0], ['#fff0c860', '#fff0c800']) });
      }
      shape(pen, TOWER, { fill: ramp(pen, [-20, 0], [20, 0], ['#dfe6f5', '#56608a']), stroke: INK, lineWidth: 2 });
      shape(pen, 'M-19 -50H19L17 -76H-17ZM-16 -102H16L14 -126H-14Z', { fill: mixed(colour, NIGHT, 0.55) });
      shape(pen, CRAG, { fill: ramp(pen, [0, -12], [0, 70], ['#4a5478', '#10142a']), stroke: INK, lineWidth: 2 });
      rectangle(pen, { x: -10, y: -176, width: 20, height: 24 }, { fill: '#fff0c8', stroke: INK });
      shape(pen, 'M-20 -154H20V-148H-20ZM-15 -176 0 -192 15 -176Z', { fill: '#2a3050', stroke: INK });
      glow(pen, lamp, 70, '#ffe6a8');
    },
  );
};

// Where showmen, pilgrims and wardens have settled.
import { range } from '../../../kernel/lists';
import { type Corner, FULL_TURN, ORIGIN, pointToward } from '../../render/geometry';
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
  segment,
  shape,
} from '../../render/pen/shapes';
import { anyBetween } from '../../render/scatter';
import { mixed } from '../scenes/colours';
import { type LandmarkPainter, NIGHT } from './landmark';
import { atEach, paintLamp, type Places } from './places';
import { paintBands, paintGlobe } from './worlds';

const BULBS = ['#ffcf5a', '#ff7aa8', '#7ad0ff'];
const ISLET = 'M-104 0H104L80 24 44 32 16 70-14 44-58 36Z';
const CHAPEL = 'M-34 0V-34L-20 -44V-62H20V-44L34 -34V0Z';
const DOME = 'M-19 -62Q-32 -80-8 -92Q-1 -97 0 -112Q1 -97 8 -92Q32 -80 19 -62Z';
const BUOY = 'M-15 0-5 -38H5L15 0 8 12 0 34-8 12Z';

function paintIslet(pen: Pen, colour: string): void {
  const fill = ramp(pen, [0, 0], [0, 56], [mixed(colour, '#2a2840', 0.72), '#100e1e']);
  shape(pen, ISLET, { fill, stroke: INK, lineWidth: 2 });
}

function paintWheel(pen: Pen, colour: string): void {
  const steel = mixed(colour, NIGHT, 0.45);
  glow(pen, ORIGIN, 230, colour, 0.3);
  shape(pen, 'M-66 168 0 0 66 168M-44 112H44', { stroke: mixed(colour, NIGHT, 0.65), lineWidth: 8 });
  posed(pen, { y: 168 }, () => paintIslet(pen, colour));
  for (const radius of [60, 112, 124]) disc(pen, ORIGIN, radius, { stroke: steel, lineWidth: 2.5 });
  for (const spoke of range(16)) {
    const along = (reach: number) => pointToward(ORIGIN, (spoke / 16) * FULL_TURN + 0.1, reach);
    const bulb = BULBS[spoke % 2] ?? colour;
    segment(pen, ORIGIN, along(124), steel, 1.5);
    posed(pen, along(124), () => {
      shape(pen, 'M-10 8 0 0 10 8V19Q0 26-10 19Z', { fill: mixed(bulb, NIGHT, 0.45), stroke: INK });
      rectangle(pen, { x: -7, y: 9, width: 14, height: 5 }, { fill: '#ffe6a8' });
    });
    for (const reach of [60, 88, 118]) paintLamp(pen, along(reach), bulb, 10);
  }
  paintLamp(pen, ORIGIN, '#ffcf5a', 44);
}

function paintTent(pen: Pen, stripe: string): void {
  const stripes = [mixed(stripe, NIGHT, 0.25), '#c8b8b8'];
  for (const index of range(9)) {
    const [left, right] = [index * 20 - 90, index * 20 - 70];
    const fill = stripes[index % 2] ?? stripe;
    rectangle(pen, { x: left * 0.9, y: -36, width: 18, height: 36 }, { fill: mixed(fill, NIGHT, 0.4) });
    shape(pen, `M0 -108Q${left * 0.3} -62 ${left} -38q10 13 20 0Q${right * 0.3} -62 0 -108Z`, {
      fill,
      stroke: '#05080f66',
    });
  }
  shape(pen, 'M0 -106V-132L24 -125 0 -118', { fill: '#ffcf5a', stroke: '#c8b8b8', lineWidth: 1.5 });
  shape(pen, 'M-16 0Q-4 -10 0 -28Q4 -10 16 0Z', { fill: '#ffe6a8' });
  glow(pen, { x: 0, y: -8 }, 44, '#ffb05a', 0.8);
  for (const index of range(10)) paintLamp(pen, { x: index * 20 - 90, y: -38 }, '#ffcf5a', 9);
}

/** A fair laid up, with its lights strung from rock to rock. */
export const bigTops: LandmarkPainter = (pen, colour, random) => {
  for (const index of range(64)) {
    const sag = Math.sin(((index % 16) / 16) * Math.PI);
    paintLamp(pen, { x: index * 23, y: 96 + sag * 52 - index * 0.4 }, BULBS[index % 3] ?? colour, 9);
  }
  const wheels: Places = [
    [1370, 470, 0.45],
    [600, 230, 0.95],
  ];
  atEach(pen, wheels, random, () => paintWheel(pen, colour));
  const tents: Places = [
    [850, 190, 0.4],
    [1130, 170, 0.3],
    [330, 220, 0.35],
    [110, 290, 0.6],
    [790, 560, 0.5],
    [1230, 580, 0.55],
    [520, 550, 1],
  ];
  atEach(pen, tents, random, (scale) => {
    paintIslet(pen, colour);
    paintTent(pen, scale > 0.55 ? '#e0405a' : random.pick(['#e0405a', '#4a8ad8', '#9a5ad0']));
  });
};

/** Each is higher and farther off than the last, and a flight of lamps leads up to it. */
export const shrines: LandmarkPainter = (pen, colour, random) => {
  const steps: Places = [
    [1090, 92, 0.16],
    [940, 112, 0.22],
    [800, 150, 0.32],
    [560, 205, 0.48],
    [690, 340, 0.7],
    [500, 520, 1.05],
    [70, 640, 1.2],
  ];
  glow(pen, { x: 1100, y: 80 }, 170, '#ffd98a', 0.55, 1.6);
  for (const [index, [x, y, scale]] of steps.entries()) {
    const [fromX, fromY, fromScale] = steps[index + 1] ?? [x, y, scale];
    const side = Math.sign(fromX - x);
    const [top, foot] = [x + side * 70 * scale, fromX - side * 60 * fromScale];
    for (const tread of side === 0 ? [] : range(11)) {
      const down = (tread + 0.5) / 11;
      const at = { x: top + (foot - top) * down, y: y + (fromY - y) * down, scale: scale + (fromScale - scale) * down };
      posed(pen, at, () => {
        shape(pen, 'M-20 0H20L15 8H-15Z', { fill: mixed(colour, NIGHT, 0.45), stroke: INK });
        paintLamp(pen, { x: side * 16, y: -5 }, '#ffb05a', 14);
        if (random.chance(35)) shape(pen, 'M-5 0-3 -13Q0 -21 3 -13L5 0Z', { fill: '#e8dcc0', stroke: INK });
      });
    }
    posed(pen, { x, y, scale }, () => {
      glow(pen, { x: 0, y: -44 }, 130, '#ffb05a', 0.4);
      posed(pen, { scale: 0.8 }, () => paintIslet(pen, colour));
      const walls = ramp(pen, [-34, 0], [34, 0], [colour, mixed(colour, NIGHT, 0.65)]);
      shape(pen, CHAPEL, { fill: walls, stroke: INK, lineWidth: 2 });
      shape(pen, DOME, { fill: ramp(pen, [-22, 0], [22, 0], ['#ffe08a', '#7a4c14']), stroke: INK, lineWidth: 2 });
      shape(pen, 'M-9 0V-22Q0 -38 9 -22V0ZM-27 -12V-26H-20V-12ZM20 -12V-26H27V-12Z', { fill: '#ffcf6a', stroke: INK });
      paintLamp(pen, { x: 0, y: -48 }, '#ffcf5a', 20);
      glow(pen, { x: 0, y: -12 }, 30, '#ff9d3c', 0.7);
    });
  }
};

function paintBuoy(pen: Pen, colour: string): void {
  shape(pen, BUOY, {
    fill: ramp(pen, [-15, 0], [15, 0], [colour, mixed(colour, NIGHT, 0.6)]),
    stroke: INK,
    lineWidth: 2,
  });
  shape(pen, 'M-12 -10H12L10 -19H-10ZM-20 -2H20V5H-20Z', { fill: '#14160c' });
  paintLamp(pen, { x: 0, y: -42 }, '#ff4a3c', 30);
}

/** Six sickly worlds, each in a ring of lamps, behind the line. */
export const buoys: LandmarkPainter = (pen, colour, random) => {
  const worlds: Places = [
    [1060, 105, 0.16],
    [330, 150, 0.2],
    [860, 140, 0.3],
    [100, 240, 0.4],
    [1370, 330, 0.45],
    [590, 240, 1.1],
  ];
  const paintRing = (from: number) => {
    pen.beginPath();
    pen.ellipse(0, 0, 165, 46, 0, from, from + Math.PI);
    Object.assign(pen, { strokeStyle: faded(colour, 0.4), lineWidth: 1.5 }).stroke();
    for (const angle of range(9).map((index) => from + ((index + 0.5) * Math.PI) / 9))
      paintLamp(pen, { x: Math.cos(angle) * 165, y: Math.sin(angle) * 46 }, '#ff4a3c', 14);
  };
  const paintRash = () => {
    paintBands(pen, 100, random);
    for (const _ of range(34)) {
      const [at, size] = [
        pointToward(ORIGIN, random.next() * FULL_TURN, random.between(10, 100)),
        random.between(3, 13),
      ];
      oval(pen, at, size, size * 0.75, { fill: '#6a3a4a55', stroke: '#f4f0a040', lineWidth: 2 });
    }
  };
  atEach(pen, worlds, random, () =>
    posed(pen, { angle: anyBetween(random, -0.35, 0.2) }, () => {
      paintRing(Math.PI);
      paintGlobe(pen, 100, mixed(colour, random.pick(['#6aa06a', '#b09a6a']), 0.5), paintRash);
      paintRing(0);
    }),
  );
  const posts = range(12).map((index) => {
    const x = index * 128 + 10;
    const near = 1 - ((x - 560) / 900) ** 2;
    return { x, y: 400 + near * 130, scale: 0.4 + near * 0.6 };
  });
  const fence = (lift: number) => posts.map(({ x, y, scale }): Corner => [x, y - lift * scale]);
  polygon(pen, [...fence(40), ...fence(0).toReversed()], { fill: faded(colour, 0.07) });
  line(pen, fence(40), '#ff4a3c66', 1.2);
  line(pen, fence(14), mixed(colour, NIGHT, 0.3), 7);
  pen.setLineDash([12, 12]);
  line(pen, fence(14), '#14160c', 7);
  pen.setLineDash([]);
  for (const post of posts) posed(pen, post, () => paintBuoy(pen, colour));
};

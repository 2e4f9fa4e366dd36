// A sky that is still partly the chart of itself.
import { range } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { type Corner, FULL_TURN, ORIGIN, pointToward } from '../../render/geometry';
import {
  disc,
  faded,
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
import { type LandmarkPainter, NIGHT, SKY } from './landmark';
import { atEach, type Places } from './places';
import { paintBands, paintGlobe } from './worlds';

const RED_INK = '#d8483c';
const PAPER = '#d8ccac';
/** Two strokes of a broad nib. */
const CROSS = 'M-122 -104Q-10 -22 128 116Q-22 4-130 -88ZM112 -122Q20 4-116 124Q-4 -12 98 -130Z';
const LOOP = 'M-150 30Q0 -10 120 -14C200 -20 210 -110 164 -104S150 10 240 -20';

function paintRose(pen: Pen, colour: string): void {
  for (const point of range(16))
    segment(pen, ORIGIN, pointToward(ORIGIN, (point / 16) * FULL_TURN, 1600), faded(colour, 0.1), 1);
  for (const radius of [46, 52]) disc(pen, ORIGIN, radius, { stroke: faded(PAPER, 0.6), lineWidth: 1.2 });
  for (const point of [1, 3, 5, 7, 0, 2, 4, 6])
    posed(pen, { angle: (point / 8) * FULL_TURN, scale: point % 2 ? 0.6 : 1 }, () => {
      shape(pen, 'M0 0-11 -11 0 -78Z', { fill: mixed(PAPER, NIGHT, 0.25) });
      shape(pen, 'M0 0 11 -11 0 -78Z', { fill: mixed(PAPER, NIGHT, 0.8), stroke: faded(PAPER, 0.6) });
    });
}

/** Scraped down to the paper. */
function paintBlank(pen: Pen, random: Random): void {
  const ragged = (side: number) =>
    range(15).map((row): Corner => [
      side * (100 + random.between(-16, 16) - (row - 7) ** 2 * 0.6),
      side * (row * 6 - 42),
    ]);
  polygon(pen, [...ragged(1), ...ragged(-1)], {
    fill: ramp(pen, [-60, -42], [60, 42], [mixed(PAPER, NIGHT, 0.25), mixed(PAPER, NIGHT, 0.5)]),
    stroke: faded(PAPER, 0.7),
  });
  for (const _ of range(26)) {
    const scratch = {
      x: random.between(-130, 50),
      y: random.between(-46, 46),
      width: random.between(30, 90),
      height: 1,
    };
    rectangle(pen, scratch, { fill: faded(PAPER, 0.3) });
  }
}

/** A world that was engraved, and half coloured in. */
function paintEngraving(pen: Pen, colour: string, random: Random): void {
  paintGlobe(pen, 100, mixed(colour, '#8a7a5a', 0.6), () => paintBands(pen, 100, random));
  const ink = { stroke: faded(PAPER, 0.5), lineWidth: 1.2 };
  for (const wide of [36, 72, 100]) oval(pen, ORIGIN, wide, 100, ink);
  for (const y of [-70, -37, 0, 37, 70]) {
    const half = Math.sqrt(100 ** 2 - y ** 2);
    segment(pen, { x: -half, y }, { x: half, y }, ink.stroke, ink.lineWidth);
  }
}

export const corrections: LandmarkPainter = (pen, colour, random) => {
  for (const ring of range(9))
    disc(pen, { x: SKY.width / 2, y: 2400 }, 1700 + ring * 90, { stroke: faded(colour, 0.1) });
  posed(pen, { x: 560, y: 520, angle: 0.2 }, () => paintRose(pen, colour));
  pen.setLineDash([3, 9]);
  const route = range(49).map((step): Corner => [step * 30, 350 + Math.sin(step / 5) * 70 - step * 2]);
  line(pen, route, faded(PAPER, 0.55), 2);
  pen.setLineDash([]);
  const blanks: Places = [
    [320, 150, 0.5],
    [1110, 120, 0.6],
    [780, 480, 0.55],
    [1340, 540, 1],
    [90, 540, 0.7],
  ];
  atEach(pen, blanks, random, () =>
    posed(pen, { angle: anyBetween(random, -0.5, -0.1) }, () => paintBlank(pen, random)),
  );
  const worlds: Places = [
    [860, 130, 0.32],
    [110, 250, 0.42],
    [1370, 290, 0.3],
    [590, 235, 1.05],
  ];
  atEach(pen, worlds, random, (scale) => {
    paintEngraving(pen, colour, random);
    if (scale > 0.4) shape(pen, CROSS, { fill: faded(RED_INK, 0.9) });
    else shape(pen, LOOP, { stroke: faded(RED_INK, 0.9), lineWidth: 10 });
  });
};

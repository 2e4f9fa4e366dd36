// The colony from above. Places are shares of the picture's width and height, so labels can be laid over it.
import { range } from '../../../../kernel/lists';
import { type Corner, ORIGIN, type Point, type Size } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { noise } from '../../../render/scatter';
import { faded, INK, type Pen, polygon, posed, ramp, rectangle, segment, shape } from '../../../render/pen/shapes';
import { PALETTE } from '../../../theme/palette';
import { paintCitadel } from './citadel-art';

export const ONMAA = 14;
export const INVADERS_HOME = 31;

const ROWS = 4;
const CELL = { width: 0.098, height: 0.19 };
const UNDER_THE_SEA = [1, 4, 8, 17, 33, 36];
const FIRST_OF_THE_ENEMY = 22;
const GROUNDS = ['#22403c', '#2a4638', '#263a44', '#35463a'];
const HEXAGON: readonly Corner[] = [
  [-2, 0],
  [-1, -1],
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
];
const PEAK = { whole: 'M-13 6 0-14 13 6Z', lit: 'M-13 6 0-14 2-4-3 6Z' };
const PINE = 'M0-12 5-4H3L7 3H1V6H-1V3H-7L-3-4H-5Z';
const CAMP = 'M-26 10-14-8-2 10ZM2 10 14-8 26 10ZM-14 14 0-10 14 14ZM0-10V-30L15-25 1-20Z';

export const PROVINCES = range(36)
  .map((index) => index + 1)
  .filter((province) => !UNDER_THE_SEA.includes(province));

/** A province's middle, or a point so many thirds of a column and halves of a row from it. */
export function placeOf(province: number, [across, down]: Corner = [0, 0]): Point {
  const column = Math.floor((province - 1) / ROWS);
  const x = column * 3 + across;
  const y = ((province - 1) % ROWS) * 2 + (column % 2) + down;
  return { x: 0.108 + (x * CELL.width) / 3, y: 0.17 + (y * CELL.height) / 2 };
}

export function paintProvinces(pen: Pen, size: Size): void {
  const scale = Math.min(size.width / 800, size.height / 480);
  const at = (province: number, offset?: Corner) => pixelOf(placeOf(province, offset), size);
  rectangle(pen, { ...ORIGIN, ...size }, { fill: ramp(pen, [0, 0], [0, size.height], ['#081527', '#0b2038']) });
  pen.lineJoin = 'round';
  for (const [lineWidth, stroke] of [
    [52, '#0d2540'],
    [28, '#123252'],
    [8, '#3d6a82'],
  ] as const)
    for (const province of PROVINCES) polygon(pen, borderOf(province, size), { stroke, lineWidth: lineWidth * scale });
  for (const province of PROVINCES) {
    const border = borderOf(province, size);
    polygon(pen, border, {
      fill: GROUNDS[Math.floor(noise(province) * GROUNDS.length)],
      stroke: '#0a1420',
      lineWidth: 1.5,
    });
    if (province >= FIRST_OF_THE_ENEMY) polygon(pen, border, { fill: '#a8382850' });
    if (province !== ONMAA && province !== INVADERS_HOME)
      posed(pen, { ...at(province, [0, -0.15]), scale }, () => paintTerrain(pen, province));
  }
  for (const [province, colour] of [
    [ONMAA, PALETTE.ours],
    [INVADERS_HOME, PALETTE.theirs],
  ] as const) {
    polygon(pen, borderOf(province, size), { fill: faded(colour, 0.22), stroke: colour, lineWidth: 2.5 });
    glow(pen, at(province), 110 * scale, colour, 0.4);
  }
  segment(pen, at(INVADERS_HOME), at(ONMAA, [1.6, 0.2]), faded(INK, 0.6), 12 * scale);
  pen.setLineDash([8, 7]);
  segment(pen, at(INVADERS_HOME), at(ONMAA, [1.6, 0.2]), PALETTE.theirs, 3);
  pen.setLineDash([]);
  posed(pen, { ...at(ONMAA, [0, 0.4]), scale: scale * 0.22 }, () => paintCitadel(pen));
  posed(pen, { ...at(INVADERS_HOME), scale }, () =>
    shape(pen, CAMP, { fill: PALETTE.theirs, stroke: INK, lineWidth: 1.5 }),
  );
}

function paintTerrain(pen: Pen, province: number): void {
  const isHighland = noise(province * 3) > 0.6;
  for (const index of range(isHighland ? 3 : 5))
    posed(pen, { x: (noise(province * 9 + index) - 0.5) * 54, y: index * 5 - 14 }, () => {
      shape(pen, isHighland ? PEAK.whole : PINE, { fill: isHighland ? '#3f4d60' : '#2f6650', stroke: '#0a1420' });
      if (isHighland) shape(pen, PEAK.lit, { fill: '#8c9db3' });
    });
}

/** A hexagon, roughened by where each point lies, so that neighbours agree on their border. */
function borderOf(province: number, size: Size): Corner[] {
  return HEXAGON.flatMap(([x, y], index) => {
    const [nextX, nextY] = HEXAGON[(index + 1) % HEXAGON.length] ?? [x, y];
    return range(4).map((step): Corner => {
      const place = placeOf(province, [x + ((nextX - x) * step) / 4, y + ((nextY - y) * step) / 4]);
      const [u, v] = [Math.round(place.x * 997), Math.round(place.y * 991)];
      const rough = {
        x: place.x + Math.sin(v / 47 + u / 90) * 0.012 + (noise(u + v * 7) - 0.5) * 0.012,
        y: place.y + Math.sin(u / 41) * 0.02 + (noise(u * 3 + v) - 0.5) * 0.02,
      };
      return [rough.x * size.width, rough.y * size.height];
    });
  });
}

function pixelOf({ x, y }: Point, { width, height }: Size): Point {
  return { x: x * width, y: y * height };
}

// Open country, tile by tile. Each is painted in a square of TILE_GRID units.
import { range } from '../../../../../kernel/lists';
import { TERRAIN } from '../../../../../sims/crew/schema';
import { noise } from '../../../../render/scatter';
import { disc, INK, oval, type Pen, posed, ramp, rectangle, shape } from '../../../../render/pen/shapes';
import { TILE_GRID } from './tiles';

const WHOLE = { x: 0, y: 0, width: TILE_GRID, height: TILE_GRID };
const GRASSES = ['#3a5735', '#375333', '#3d5a36'];
const TUFTS = 6;
const STAKES = 6;
const TREES = [
  { x: 21, y: 42 },
  { x: 59, y: 44 },
  { x: 39, y: 73 },
];
/** It leaves each tile where it entered, so that one tile runs into the next. */
const STREAM = 'M10-2C2 24 18 52 10 82H70C78 52 62 24 70-2Z';

export function paintFieldTile(pen: Pen, terrain: string, variant: number): void {
  paintGrass(pen, variant);
  if (terrain === TERRAIN.wall) paintPalisade(pen, variant);
  else if (terrain === TERRAIN.rough) paintStream(pen, variant);
  else if (terrain === TERRAIN.cover) paintWood(pen);
}

function paintGrass(pen: Pen, variant: number): void {
  rectangle(pen, WHOLE, { fill: GRASSES[variant % GRASSES.length], stroke: '#0000002e', lineWidth: 1.5 });
  for (const tuft of range(TUFTS)) {
    const roll = (salt: number) => noise(variant * 131 + tuft * 7 + salt);
    const at = { x: 8 + roll(1) * 64, y: 12 + roll(2) * 62 };
    if (roll(3) < 0.08) disc(pen, at, 1.6, { fill: '#e8dc9a99' });
    else posed(pen, at, () => shape(pen, 'M-2 0-4-5M0 0V-7M2 0 4-5', { stroke: '#8fb56a44', lineWidth: 1.3 }));
  }
}

function paintStream(pen: Pen, variant: number): void {
  const fill = ramp(pen, [8, 0], [72, 0], ['#3f7f93', '#28587c', '#3f7f93']);
  shape(pen, STREAM, { fill });
  shape(pen, 'M10-2C2 24 18 52 10 82M70 82C78 52 62 24 70-2', { stroke: '#6f6a48', lineWidth: 4 });
  for (const ripple of range(4))
    posed(pen, { x: 20 + noise(variant * 17 + ripple) * 26, y: 12 + ripple * 19 }, () =>
      shape(pen, 'M0 0Q4 3 8 0T16 0', { stroke: '#cfeeff55', lineWidth: 1.5 }),
    );
}

function paintWood(pen: Pen): void {
  for (const foot of TREES) {
    oval(pen, foot, 16, 5, { fill: '#00000044' });
    posed(pen, foot, () => {
      const fill = ramp(pen, [-14, -30], [14, 0], ['#5a9a55', '#173c28']);
      shape(pen, 'M-2-8H2V0H-2Z', { fill: '#5a3d22' });
      shape(pen, 'M0-39 10-24H6L14-14H9L17-5H-17L-9-14H-14L-6-24H-10Z', { fill, stroke: '#0c1f15', lineWidth: 1.5 });
    });
  }
}

function paintPalisade(pen: Pen, variant: number): void {
  rectangle(pen, WHOLE, { fill: '#3b2f20' });
  for (const stake of range(STAKES))
    posed(pen, { x: 1 + stake * 13, y: 2 + noise(variant * 5 + stake) * 6 }, () => {
      const fill = ramp(pen, [0, 0], [13, 0], ['#c29558', '#6e4a26']);
      shape(pen, 'M0 13 6.5 0 13 13V70H0Z', { fill, stroke: INK, lineWidth: 1.5 });
    });
  shape(pen, 'M1 32H79M1 60H79', { stroke: '#3a2612', lineWidth: 5 });
}

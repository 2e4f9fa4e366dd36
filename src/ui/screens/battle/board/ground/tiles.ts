// Each is painted in a square of TILE_GRID units.
import { range } from '../../../../../kernel/lists';
import { TERRAIN } from '../../../../../sims/crew/schema';
import type { Box } from '../../../../render/geometry';
import { noise } from '../../../../render/scatter';
import { disc, INK, line, type Pen, polygon, posed, ramp, rectangle, shape } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';

export const TILE_GRID = 80;
export const TILE_VARIANTS = 16;

const RIVETS = [8, 72];
const SHARDS = 15;

export function paintTile(pen: Pen, terrain: string, variant: number): void {
  if (terrain === TERRAIN.wall) return paintWall(pen, variant);
  paintPlate(pen, variant);
  if (terrain === TERRAIN.rough) paintRubble(pen, variant);
  else if (terrain === TERRAIN.cover) paintCrates(pen);
  else paintFitting(pen, variant);
}

function box(x: number, y: number, width: number, height = width): Box {
  return { x, y, width, height };
}

function paintPlate(pen: Pen, variant: number): void {
  const fill = ramp(pen, [0, 0], [80, 80], [variant % 2 ? '#223148' : '#1e2b40', '#172233']);
  rectangle(pen, box(-1, -1, 82), { fill: '#0b121e' });
  rectangle(pen, box(1.5, 1.5, 77), { fill, stroke: '#ffffff0e' }, 4);
  for (const x of RIVETS) for (const y of RIVETS) disc(pen, { x, y }, 1.3, { fill: '#ffffff20' });
}

/** Most plates are bare. */
function paintFitting(pen: Pen, variant: number): void {
  if (variant < 2) for (const slat of range(6)) rectangle(pen, box(20, 21 + slat * 7, 40, 3), { fill: '#00000055' }, 1);
  if (variant === 2) shape(pen, 'M22 58 44 40M30 61 53 43M40 60 52 51', { stroke: '#ffffff0d', lineWidth: 1.5 });
  if (variant === 3)
    shape(pen, 'M26 20H54L60 26V54L54 60H26L20 54V26ZM34 40H46', { stroke: '#0000003a', lineWidth: 2 });
}

function paintRubble(pen: Pen, variant: number): void {
  rectangle(pen, box(4, 4, 72), { fill: '#00000038' }, 10);
  shape(pen, 'M6 30 24 36 33 28 47 44 60 40 74 54M47 44 40 60 44 74', { stroke: '#080d17', lineWidth: 2 });
  for (const shard of range(SHARDS)) {
    const roll = (salt: number) => noise(variant * 131 + shard * 7 + salt);
    posed(pen, { x: 13 + roll(1) * 54, y: 13 + roll(2) * 54, angle: roll(3) * 6, scale: 0.6 + roll(4) * 0.7 }, () =>
      shape(pen, 'M-7-3 2-6 8 1-2 5Z', { fill: shard % 3 ? '#4b5b72' : '#6d7f99', stroke: '#0a101b' }),
    );
  }
}

/** In the corners, so that they show round whoever hides among them. */
function paintCrates(pen: Pen): void {
  for (const { x, y, width, height } of [box(53, 6, 22, 28), box(55, 42, 20, 28), box(6, 52, 21, 19)]) {
    const fill = ramp(pen, [0, y], [0, y + height], ['#d2a550', '#8a6529']);
    rectangle(pen, box(x + 2, y + 4, width + 1, height + 4), { fill: '#00000066' }, 3);
    rectangle(pen, box(x, y + 4, width, height), { fill: '#4d3714', stroke: INK, lineWidth: 1.5 }, 3);
    rectangle(pen, box(x, y, width, height), { fill, stroke: INK, lineWidth: 1.5 }, 3);
    rectangle(pen, box(x + 4, y + 4, width - 8, height - 8), { stroke: '#00000044', lineWidth: 1.5 });
    line(
      pen,
      [
        [x + 4, y + 4],
        [x + width - 4, y + height - 4],
      ],
      '#00000055',
      2,
    );
  }
}

function paintWall(pen: Pen, variant: number): void {
  const top = ramp(pen, [0, 0], [0, 80], ['#7688a2', '#46566d']);
  rectangle(pen, box(0, 0, 80), {
    fill: ramp(pen, [0, 60], [0, 80], ['#2e3c54', '#1a2435']),
    stroke: INK,
    lineWidth: 2,
  });
  rectangle(pen, box(2, 2, 76, 62), { fill: top, stroke: '#ffffff26' }, 3);
  rectangle(pen, box(14, 13, 52, 40), { fill: '#00000022', stroke: '#00000044' }, 2);
  if (variant % 4 === 0) shape(pen, 'M22 23H58M22 33H58M22 43H58', { stroke: '#00000038', lineWidth: 4 });
  if (variant % 4 === 1)
    polygon(
      pen,
      [
        [40, 23],
        [50, 41],
        [30, 41],
      ],
      { stroke: '#ffcf5a77', lineWidth: 2 },
    );
  rectangle(pen, box(25, 70, 30, 3), { fill: PALETTE.ours }, 1);
}

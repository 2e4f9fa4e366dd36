import { range } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import type { HazardLook } from '../../../sims/ship/schema';
import { FULL_TURN, pointToward, type Size } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { INK, type Pen, polygon, ramp } from '../../render/pen/shapes';
import { paintSpace } from '../../art/space';
import { PALETTE } from '../../theme/palette';

const ROCKS = { count: 46, corners: 8, least: 4, most: 20 };

export const HAZARD_COLOURS: Record<HazardLook, string> = {
  none: PALETTE.dim,
  asteroid_field: '#b79a7c',
  solar_flare: '#ff7a3c',
  nebula: '#d878d0',
  ion_storm: '#7f8cff',
};

/** The sky that the fight will be under. */
export function paintBackdrop(pen: Pen, size: Size, look: HazardLook): void {
  paintSpace(pen, size, look);
  if (look === 'asteroid_field') paintRocks(pen, size);
  else if (look !== 'none') glow(pen, { x: size.width / 2, y: 0 }, size.height * 0.8, HAZARD_COLOURS[look], 0.6, 1.6);
}

function paintRocks(pen: Pen, { width, height }: Size): void {
  const random = Random.fromSeed('rocks');
  for (let rock = 0; rock < ROCKS.count; rock++) {
    const at = { x: random.between(0, width), y: random.between(0, height) };
    const radius = random.between(ROCKS.least, ROCKS.most);
    const outline = range(ROCKS.corners).map((corner) => {
      const { x, y } = pointToward(at, (corner / ROCKS.corners) * FULL_TURN, (radius * random.between(7, 10)) / 10);
      return [x, y] as const;
    });
    const fill = ramp(pen, [at.x, at.y - radius], [at.x, at.y + radius], ['#463e3c', '#15141a']);
    polygon(pen, outline, { fill, stroke: INK });
  }
}

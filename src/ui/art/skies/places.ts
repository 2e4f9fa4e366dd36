import type { Random } from '../../../kernel/random';
import type { Point } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, type Pen, posed } from '../../render/pen/shapes';

/** Left, top and scale. */
export type Places = readonly (readonly [x: number, y: number, scale: number])[];

export function atEach(pen: Pen, places: Places, random: Random, paint: (scale: number) => void): void {
  for (const [x, y, scale] of places)
    posed(pen, { x: x + random.between(-30, 30), y: y + random.between(-18, 18), scale }, () => paint(scale));
}

export function paintLamp(pen: Pen, at: Point, colour: string, reach = 12): void {
  disc(pen, at, 2, { fill: '#ffffff' });
  glow(pen, at, reach, colour);
}

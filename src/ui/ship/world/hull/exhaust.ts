import { glow } from '../../../kit/canvas/glow';
import type { Pen } from '../../../kit/canvas/shapes';
import type { Hull } from './hull-shape';

const FLAME_LENGTH = { idle: 26, full: 110 };
const FLICKER = 0.09;

/** The engines' flames, for a `thrust` from 0 to 1. They flicker as `steps` goes by. */
export function paintExhaust(pen: Pen, { nozzles, look }: Hull, thrust: number, steps: number): void {
  nozzles.forEach(({ x, y, radius }, index) => {
    const flicker = 1 + FLICKER * (Math.sin(steps * 0.9 + index * 2) + Math.sin(steps * 0.37 + index * 5));
    const length = (FLAME_LENGTH.idle + (FLAME_LENGTH.full - FLAME_LENGTH.idle) * thrust) * flicker;
    glow(pen, { x: x - length * 0.36, y }, radius * 1.1, look.accent, 0.6 + thrust * 0.6, length / radius / 1.1);
    glow(pen, { x: x - length * 0.2, y }, radius * 0.5, '#ffffff', 0.5 + thrust, length / radius);
  });
}

import { memoised } from '../../../kernel/memo';
import { glow } from '../../render/pen/glow';
import type { Pen } from '../../render/pen/shapes';
import { stamp } from '../../render/stamp';
import type { Hull } from './hull-shape';

const FLAME_LENGTH = { idle: 26, full: 110 };
const FLICKER = 0.09;
/** The outer glow: its middle in flame lengths astern of the nozzle, and its width in nozzles. */
const PLUME = { astern: 0.36, girth: 1.1 };
const PICTURES = { count: 7, stepsEach: 2 };

/** The engines' flames, for a `thrust` from 0 to 1. They flicker as `steps` goes by. */
export function paintExhaust(pen: Pen, { nozzles, look }: Hull, thrust: number, steps: number): void {
  nozzles.forEach(({ x, y, radius }, index) => {
    const flicker = 1 + FLICKER * (Math.sin(steps * 0.9 + index * 2) + Math.sin(steps * 0.37 + index * 5));
    const [length, girth] = [lengthAt(thrust) * flicker, radius * PLUME.girth];
    glow(pen, { x: x - length * PLUME.astern, y }, girth, look.accent, 0.6 + thrust * 0.6, length / girth);
    glow(pen, { x: x - length * 0.2, y }, radius * 0.5, '#ffffff', 0.5 + thrust, length / radius);
  });
}

/** The same for every frame of a fight, from a few pictures that take turns. */
export function stampExhaust(pen: Pen, hull: Hull, thrust: number, steps: number): void {
  const shown = (Math.floor(steps / PICTURES.stepsEach) % PICTURES.count) * PICTURES.stepsEach;
  const { key, x, reach } = sternOf(hull);
  const longest = lengthAt(thrust) * (1 + 2 * FLICKER);
  const box = { x: x - longest * (1 + PLUME.astern), y: -reach, width: longest * 2, height: reach * 2 };
  stamp(pen, `${key} ${thrust} ${shown}`, box, (own) => paintExhaust(own, hull, thrust, shown));
}

const sternOf = memoised(({ nozzles, look }: Hull) => ({
  key: JSON.stringify([look.accent, nozzles]),
  x: Math.min(...nozzles.map(({ x }) => x)),
  reach: Math.max(...nozzles.map(({ y, radius }) => Math.abs(y) + radius * PLUME.girth)),
}));

function lengthAt(thrust: number): number {
  return FLAME_LENGTH.idle + (FLAME_LENGTH.full - FLAME_LENGTH.idle) * thrust;
}

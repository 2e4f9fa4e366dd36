import type { Random } from '../../kernel/random';
import type { Box, Point } from './geometry';

export function anyBetween(random: Random, least: number, most: number): number {
  return least + random.next() * (most - least);
}

export function anywhereIn(random: Random, { x, y, width, height }: Box): Point {
  return { x: x + random.next() * width, y: y + random.next() * height };
}

/** From 0 to 1, and always the same for the same number: for looks that are worked out afresh each frame. */
export function noise(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898 + 4.1) * 43758.5453) % 1;
}

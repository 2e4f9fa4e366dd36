import type { Random } from '../../../kernel/random';
import type { Box, Point } from './geometry';

export function anyBetween(random: Random, least: number, most: number): number {
  return least + random.next() * (most - least);
}

export function anywhereIn(random: Random, { x, y, width, height }: Box): Point {
  return { x: x + random.next() * width, y: y + random.next() * height };
}

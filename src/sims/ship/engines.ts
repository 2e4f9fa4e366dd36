import { powerOf } from './power';
import type { Ship } from './schema';

export const EVASION_PERCENT_PER_BAR = 5;

export function evasionPercent(ship: Ship): number {
  return powerOf(ship, 'engines') * EVASION_PERCENT_PER_BAR;
}

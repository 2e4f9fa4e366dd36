import { STEPS_PER_SECOND } from '../../../kernel/contract';

/** Air, fire and the crew's work change slowly, so they are worked out once in this many steps. */
export const STEPS_PER_TICK = 6;
export const SECONDS_PER_TICK = STEPS_PER_TICK / STEPS_PER_SECOND;

/** Whether progress that should add up to 1 has, allowing for rounding along the way. */
export function isComplete(progress: number): boolean {
  return progress > 1 - 1e-9;
}

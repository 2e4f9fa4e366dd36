import { STEPS_PER_SECOND } from '../../../kernel/contract';

/** A count of steps as whole seconds, rounded up: "19 s". */
export function secondsIn(steps: number): string {
  return `${Math.ceil(steps / STEPS_PER_SECOND)} s`;
}

/** A count of steps as minutes and seconds: "1:05". */
export function clockAt(t: number): string {
  const seconds = Math.floor(t / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

import { wake } from '../../store/game/frame-loop';
import { FULL_TURN } from './geometry';

/** How much of the distance left is covered in this time. */
type Pace = (distance: number, elapsedMs: number) => number;

export function steady(perMs: number): Pace {
  return (_, elapsedMs) => perMs * elapsedMs;
}

/** Fast at first: about two thirds of the way in `ms`. It arrives once it is `near`. */
export function eased(ms: number, near = 0.001): Pace {
  return (distance, elapsedMs) => (distance < near ? distance : distance * (1 - Math.exp(-elapsedMs / ms)));
}

/** A number that is drawn on its way to a target. The target may change in any frame. */
export class Tween {
  value: number;
  isMoving = false;
  readonly #pace: Pace;

  constructor(value: number, pace: Pace) {
    this.value = value;
    this.#pace = pace;
  }

  /** Says whether the value changed, and if so asks for another frame. */
  moveTo(target: number, elapsedMs: number): boolean {
    const before = this.value;
    const distance = Math.abs(target - before);
    const step = this.#pace(distance, elapsedMs);
    this.isMoving = step < distance;
    this.value = this.isMoving ? before + Math.sign(target - before) * step : target;
    if (this.value !== before) wake();
    return this.value !== before;
  }

  /** For an angle, which goes the short way round. */
  turnTo(angle: number, elapsedMs: number): boolean {
    return this.moveTo(angle - Math.round((angle - this.value) / FULL_TURN) * FULL_TURN, elapsedMs);
  }
}

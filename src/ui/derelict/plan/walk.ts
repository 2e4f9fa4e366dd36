import { sumOf } from '../../../kernel/lists';
import type { Cell } from '../../../sims/tactics/schema';
import { angleBetween, distanceBetween, FULL_TURN, type Point, pointBetween } from '../../kit/canvas/geometry';
import { wayBetween } from './places';

export const WALK_MS = 600;
const TURN_MS = 90;

/** Where the team is drawn, in rooms, as it catches up with where it is. */
export class Walk {
  at: Point;
  heading = 0;
  timeMs = 0;
  #goal: Cell;
  #ahead: Point[] = [];
  #roomsPerMs = 0;

  constructor(start: Cell) {
    this.#goal = start;
    this.at = { x: start[0], y: start[1] };
  }

  get isMoving(): boolean {
    return this.#ahead.length > 0;
  }

  /** At rest, the team faces the door to `next`. */
  advance(elapsedMs: number, goal: Cell, next: Cell | undefined): void {
    this.timeMs += elapsedMs;
    if (goal.join() !== this.#goal.join()) this.#setOutFor(goal);
    this.#stride(elapsedMs * this.#roomsPerMs);
    const facing = this.#ahead[0] ?? (next && wayBetween(goal, next)[1]);
    if (!facing) return;
    const turn = angleBetween(this.at, facing) - this.heading;
    this.heading += (turn - Math.round(turn / FULL_TURN) * FULL_TURN) * (1 - Math.exp(-elapsedMs / TURN_MS));
  }

  #setOutFor(goal: Cell): void {
    this.#ahead.push(...wayBetween(this.#goal, goal).slice(1));
    this.#goal = goal;
    const legs = this.#ahead.map((corner, index) => distanceBetween(this.#ahead[index - 1] ?? this.at, corner));
    this.#roomsPerMs = sumOf(legs, (leg) => leg) / WALK_MS;
  }

  #stride(distance: number): void {
    const [corner] = this.#ahead;
    if (!corner) return;
    const gap = distanceBetween(this.at, corner);
    if (distance < gap) {
      this.at = pointBetween(this.at, corner, distance / gap);
      return;
    }
    this.at = corner;
    this.#ahead.shift();
    this.#stride(distance - gap);
  }
}

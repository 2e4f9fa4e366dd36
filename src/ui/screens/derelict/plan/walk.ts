import { wake } from '../../../../store/game/frame-loop';
import { sumOf } from '../../../../kernel/lists';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { eased, Tween } from '../../../render/tween';
import { angleBetween, distanceBetween, type Point, pointBetween, pointToward } from '../../../render/geometry';
import { placeOfTeam, roomsCalled, wayBetween } from './places';

export const WALK_MS = 600;
const TURN = eased(90);
/** How far from the middle of a room the team stops while monsters hold it, in rooms. */
const DOORWAY = 0.62;

/** Where the team is drawn, in rooms, as it catches up with where it is. */
export class Walk {
  at: Point;
  readonly heading = new Tween(0, TURN);
  /** The clock of their strides, which follows the game's speed. */
  timeMs = 0;
  #summary: DerelictSummary;
  #stance: Stance;
  #ahead: Point[] = [];
  #roomsPerMs = 0;

  constructor(summary: DerelictSummary) {
    this.#summary = summary;
    this.#stance = stanceOf(summary);
    this.at = this.#stance.at;
  }

  get isMoving(): boolean {
    return this.#ahead.length > 0;
  }

  /** Whether there is a door that the team means to take. */
  get hasAim(): boolean {
    return this.#stance.facing !== undefined;
  }

  advance(elapsedMs: number, summary: DerelictSummary): void {
    this.timeMs += elapsedMs;
    if (summary !== this.#summary) this.#follow(summary);
    this.#stride(elapsedMs * this.#roomsPerMs);
    const facing = this.#ahead[0] ?? this.#stance.facing;
    if (facing) this.heading.turnTo(angleBetween(this.at, facing), elapsedMs);
  }

  #follow(summary: DerelictSummary): void {
    const stance = stanceOf(summary);
    if (distanceBetween(stance.at, this.#stance.at) > 0) {
      this.#ahead.push(...wayBetween(placeOfTeam(this.#summary), placeOfTeam(summary)).slice(1, -1), stance.at);
      const legs = this.#ahead.map((corner, index) => distanceBetween(this.#ahead[index - 1] ?? this.at, corner));
      this.#roomsPerMs = sumOf(legs, (leg) => leg) / WALK_MS;
    }
    this.#summary = summary;
    this.#stance = stance;
  }

  #stride(distance: number): void {
    const [corner] = this.#ahead;
    if (!corner) return;
    wake();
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

interface Stance {
  at: Point;
  facing?: Point;
}

/** In the middle of its room, facing the next door; or in the doorway, facing the monsters. */
function stanceOf(summary: DerelictSummary): Stance {
  const place = placeOfTeam(summary);
  const middle = { x: place[0], y: place[1] };
  const [here, cameFrom] = roomsCalled(summary, summary.path.slice(-2).toReversed());
  const behind = cameFrom && wayBetween(place, cameFrom.at)[1];
  if (behind && here?.monsters?.length)
    return { at: pointToward(middle, angleBetween(middle, behind), DOORWAY), facing: middle };
  const [next] = roomsCalled(summary, summary.plan?.route.slice(0, 1) ?? []);
  return { at: middle, facing: next && wayBetween(place, next.at)[1] };
}

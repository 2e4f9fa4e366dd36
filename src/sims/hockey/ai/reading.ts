// How a player reads the ice.
import { STEPS_PER_SECOND } from '../../../kernel/contract';
import { between, clamp, magnitude, type Vector } from '../../../kernel/vector';
import { carrierOf } from '../players';
import { GLIDE } from '../physics/puck';
import { attackOf, boardContact, GOAL_LINE, NET_DEPTH, netAttackedBy } from '../physics/rink';
import type { Body, Match, Side } from '../schema';

/** A shot from this far is worth half of one from the doorstep. */
const HALF_CHANCE_FEET = 24;
/** A lane is fully open once every opponent is this far out of it, and more for each foot that the puck must go. */
const LANE = { feet: 4, perFoot: 0.09 };
const NET_CLEARANCE = 7;

/** The team that has the puck, or has a pass on its way. */
export function possessionOf(match: Match): Side | null {
  const { flight } = match.puck;
  return (
    (carrierOf(match) ?? (flight?.kind === 'pass' && !flight.touched ? match.bodies[flight.by] : undefined))?.team ??
    null
  );
}

/** From 0, behind the net or far away, to 1 on the doorstep. */
export function chanceFrom(team: Side, at: Vector): number {
  const ahead = GOAL_LINE - at.x * attackOf(team);
  const range = between(at, netAttackedBy(team)) / HALF_CHANCE_FEET;
  return ahead <= 1 ? 0 : ahead / (range * HALF_CHANCE_FEET) / (1 + range * range);
}

/** From 0, with an opponent right in the way, to 1. */
export function openness(from: Vector, to: Vector, opponents: Body[]): number {
  const length = between(from, to) || 1;
  const wayX = (to.x - from.x) / length;
  const wayY = (to.y - from.y) / length;
  let open = 1;
  for (const { x, y } of opponents) {
    const ahead = (x - from.x) * wayX + (y - from.y) * wayY;
    if (ahead < 0 || ahead > length + 2) continue;
    open = Math.min(open, Math.abs((x - from.x) * wayY - (y - from.y) * wayX) / (LANE.feet + ahead * LANE.perFoot));
  }
  return open;
}

export function spaceAt(at: Vector, opponents: Body[]): number {
  let nearest = Infinity;
  for (const opponent of opponents) nearest = Math.min(nearest, between(at, opponent));
  return nearest;
}

/** Where something will be, kept inside the boards. */
export function leadOf({ x, y, vx, vy }: Pick<Body, 'x' | 'y' | 'vx' | 'vy'>, seconds: number): Vector {
  return inPlay({ x: x + vx * seconds, y: y + vy * seconds }, 1);
}

export function inPlay({ x, y }: Vector, margin: number): Vector {
  const contact = boardContact(x, y, margin);
  return contact ? { x: x + contact.x * contact.depth, y: y + contact.y * contact.depth } : { x, y };
}

/** The first place on a loose puck's path that the skater can get to in time. */
export function meetingPoint({ puck }: Match, body: Body, speed: number): Vector {
  const drag = (1 - GLIDE) * STEPS_PER_SECOND;
  for (let seconds = 0; ; seconds += 0.2) {
    const at = leadOf(puck, seconds / (1 + (drag * seconds) / 2));
    if (seconds >= 2 || between(leadOf(body, Math.min(seconds, 0.4) / 2), at) <= speed * seconds + 2) return at;
  }
}

/** Whether the straight way between two points runs through a net. */
export function isNetBetween(from: Vector, to: Vector): boolean {
  const net = { x: Math.sign(to.x) * (GOAL_LINE + NET_DEPTH / 2), y: 0 };
  const wayX = to.x - from.x;
  const wayY = to.y - from.y;
  const part = ((net.x - from.x) * wayX + (net.y - from.y) * wayY) / (wayX * wayX + wayY * wayY || 1);
  return part > 0 && part < 1 && magnitude(from.x + wayX * part - net.x, from.y + wayY * part) < 4.5;
}

/** Sets where the body is going, by way of the side of the net if that is in the way. */
export function headFor(body: Body, to: Vector, gait: Body['gait']): void {
  const isBlocked = body.position !== 'goalie' && isNetBetween(body, to);
  const isAlongside = Math.abs(body.y) > 4 && body.y * to.y < 0;
  const round = isAlongside
    ? { x: Math.sign(to.x) * (GOAL_LINE + (Math.abs(body.x) > GOAL_LINE ? NET_CLEARANCE : -NET_CLEARANCE / 2)), y: 0 }
    : {
        x: Math.sign(to.x) * clamp(Math.abs(to.x), GOAL_LINE - 1, GOAL_LINE + NET_DEPTH + 1),
        y: (body.y + to.y < 0 ? -1 : 1) * NET_CLEARANCE,
      };
  const goal = isBlocked ? round : to;
  body.goalX = goal.x + 0;
  body.goalY = goal.y + 0;
  body.gait = isBlocked ? 'seek' : gait;
}

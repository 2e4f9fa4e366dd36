import { STEPS_PER_SECOND } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import { clamp, magnitude } from '../../../kernel/vector';
import { collide, pushOut } from './collisions';
import { bodyCheck } from '../contests';
import { BODY_RADIUS, carrierOf, massOf } from '../players';
import { attackOf, boardContact, GOAL_AREA, GOAL_LINE, netContact } from './rink';
import type { Body, Match, MatchContext } from '../schema';

const BOARD_BOUNCE = 0.2;
const TURN_PER_STEP = 0.14;
/** Slower than this, a skater watches the puck and not the way it is going. */
const WATCHING_SPEED = 12;

export function moveBodies(match: Match, context: MatchContext): void {
  const { bodies } = match;
  for (const body of bodies) {
    body.x += body.vx / STEPS_PER_SECOND;
    body.y += body.vy / STEPS_PER_SECOND;
  }
  for (let first = 0; first < bodies.length; first++) {
    const a = itemAt(bodies, first);
    for (let second = first + 1; a.onIce && second < bodies.length; second++)
      meet(match, a, itemAt(bodies, second), context);
  }
  for (const body of bodies) {
    if (!body.onIce) continue;
    confine(body);
    turn(match, body);
  }
}

function meet(match: Match, a: Body, b: Body, context: MatchContext): void {
  const x = a.x - b.x;
  const y = a.y - b.y;
  if (x * x + y * y >= 4 * BODY_RADIUS * BODY_RADIUS || !b.onIce) return;
  const apart = magnitude(x, y);
  const normal = apart > 0 ? { x: x / apart, y: y / apart } : { x: 0, y: 1 };
  const massA = massOf(a);
  const massB = massOf(b);
  const overlap = (2 * BODY_RADIUS - apart) / (massA + massB);
  a.x += normal.x * overlap * massB;
  a.y += normal.y * overlap * massB;
  b.x -= normal.x * overlap * massA;
  b.y -= normal.y * overlap * massA;
  const speed = collide(a, massA, b, massB, normal, 1);
  const carrier = carrierOf(match);
  if (carrier === a || carrier === b) bodyCheck(match, carrier === a ? b : a, speed, context);
}

function confine(body: Body): void {
  if (body.position !== 'goalie') {
    pushOut(body, netContact(body.x, body.y, BODY_RADIUS), BOARD_BOUNCE);
    return pushOut(body, boardContact(body.x, body.y, BODY_RADIUS), BOARD_BOUNCE);
  }
  const back = -attackOf(body.team);
  const x = back * clamp(body.x * back, GOAL_LINE - GOAL_AREA.depth, GOAL_LINE - 1);
  const y = clamp(body.y, -GOAL_AREA.halfWidth, GOAL_AREA.halfWidth);
  if (x !== body.x) Object.assign(body, { x, vx: 0 });
  if (y !== body.y) Object.assign(body, { y, vy: 0 });
}

function turn(match: Match, body: Body): void {
  const speed = magnitude(body.vx, body.vy);
  const isCarrying = carrierOf(match) === body;
  let [x, y] = [match.puck.x - body.x, match.puck.y - body.y];
  if (isCarrying) [x, y] = body.position === 'goalie' ? [attackOf(body.team), 0] : [body.vx, body.vy];
  else if (speed > WATCHING_SPEED) [x, y] = [body.vx, body.vy];
  const pull = TURN_PER_STEP / (magnitude(x, y) || 1);
  const facingX = body.facingX + x * pull;
  const facingY = body.facingY + y * pull;
  const length = magnitude(facingX, facingY);
  body.facingX = facingX / length;
  body.facingY = facingY / length;
}

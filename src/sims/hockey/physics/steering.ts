import { STEPS_PER_SECOND } from '../../../kernel/contract';
import { magnitude, type Vector } from '../../../kernel/vector';
import { carrierOf, edgeOf, type Role, roleOf } from '../players';
import { boardContact, netContact, type Zone, zoneOf } from './rink';
import type { Body, Match, MatchSetup } from '../schema';

export const TOP_SPEED = 31.5;
const SPEED_PER_EDGE = 2;
const CARRYING_SPEED = 0.96;
const ACCELERATION = { skater: 30, goalie: 55 };
const GOALIE_SPEED = 11;
/** How fast a skater tries to close the gap between the speed it has and the one it wants, per second. */
const RESPONSE = { skater: 5, goalie: 14 };
const SEPARATION_RADIUS = 11;
const AVOIDANCE_RADIUS = 4.5;

interface Weights {
  /** For seeking or arriving, whichever it is doing. */
  goal: number;
  /** Arrival starts to slow this far out. */
  arrivalRadius: number;
  separation: number;
  avoidance: number;
}

const weights = (goal: number, arrivalRadius: number, separation: number, avoidance: number): Weights => ({
  goal,
  arrivalRadius,
  separation,
  avoidance,
});
const everywhere = (same: Weights) => ({ defensive: same, middle: same, attacking: same });

const WEIGHTS: Record<Role, Record<Zone, Weights>> = {
  forward: {
    defensive: weights(0.95, 18, 0.5, 0.5),
    middle: weights(1, 14, 0.7, 0.6),
    attacking: weights(1, 16, 0.6, 0.4),
  },
  defender: {
    defensive: weights(1, 14, 0.3, 0.4),
    middle: weights(1, 16, 0.6, 0.6),
    attacking: weights(0.9, 20, 0.7, 0.6),
  },
  goalie: everywhere(weights(1, 1.6, 0, 0)),
  referee: everywhere(weights(0.8, 35, 1.2, 0.4)),
};

/** The weighted sum of seek or arrival, separation and avoidance: the acceleration that the body asks of its skates. */
export function steeringOf(match: Match, body: Body, setup: MatchSetup): Vector {
  const role = roleOf(body);
  const { goal, arrivalRadius, separation, avoidance } = WEIGHTS[role][zoneOf(body.team, body.x)];
  const kind = role === 'goalie' ? 'goalie' : 'skater';
  const top = topSpeedOf(match, body, setup);

  const toX = body.goalX - body.x;
  const toY = body.goalY - body.y;
  const pull = goal / Math.max(magnitude(toX, toY), body.gait === 'arrive' ? arrivalRadius : 0.01);
  const want = { x: toX * pull, y: toY * pull };
  if (separation > 0) addSeparation(want, match, body, body.gait === 'seek' ? separation / 3 : separation);
  if (avoidance > 0) addAvoidance(want, body, avoidance);

  const speed = top / Math.max(1, magnitude(want.x, want.y));
  const x = (want.x * speed - body.vx) * RESPONSE[kind];
  const y = (want.y * speed - body.vy) * RESPONSE[kind];
  const limit = Math.min(1, ACCELERATION[kind] / (magnitude(x, y) || 1));
  return { x: x * limit, y: y * limit };
}

export function steer(match: Match, body: Body, setup: MatchSetup): void {
  const { x, y } = steeringOf(match, body, setup);
  body.vx += x / STEPS_PER_SECOND;
  body.vy += y / STEPS_PER_SECOND;
}

function topSpeedOf(match: Match, body: Body, setup: MatchSetup): number {
  if (body.position === 'goalie') return GOALIE_SPEED;
  return (
    (TOP_SPEED + SPEED_PER_EDGE * edgeOf(body, 'skating', setup)) * (carrierOf(match) === body ? CARRYING_SPEED : 1)
  );
}

/** From teammates. The referee keeps away from everyone. */
function addSeparation(want: Vector, { bodies }: Match, body: Body, weight: number): void {
  for (const other of bodies) {
    if (other === body || !other.onIce || (body.team !== null && other.team !== body.team)) continue;
    const x = body.x - other.x;
    const y = body.y - other.y;
    if (x * x + y * y >= SEPARATION_RADIUS * SEPARATION_RADIUS) continue;
    const apart = magnitude(x, y) || 1;
    const push = (weight * (1 - apart / SEPARATION_RADIUS)) / apart;
    want.x += x * push;
    want.y += y * push;
  }
}

function addAvoidance(want: Vector, { x, y }: Body, weight: number): void {
  const contact = boardContact(x, y, AVOIDANCE_RADIUS) ?? netContact(x, y, AVOIDANCE_RADIUS);
  if (!contact) return;
  want.x += (contact.x * weight * contact.depth) / AVOIDANCE_RADIUS;
  want.y += (contact.y * weight * contact.depth) / AVOIDANCE_RADIUS;
}

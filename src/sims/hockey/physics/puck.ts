// The puck's physics. A shot crosses more than two feet in a step, so its whole path is swept.
import { STEPS_PER_SECOND } from '../../../kernel/contract';
import { magnitude, type Vector } from '../../../kernel/vector';
import { collide, pushOut, rebound, sweepCircle, sweepLine } from './collisions';
import { carrierOf, edgeOf, massOf } from '../players';
import { boardContact, GOAL_LINE, NET_DEPTH, NET_HALF_WIDTH, POST_RADIUS } from './rink';
import type { Body, Match, MatchSetup, Puck } from '../schema';

const PUCK_RADIUS = 0.15;
const PUCK_MASS = 0.375;
export const STICK_LENGTH = 2.3;
/** The share of its speed that a sliding puck keeps in a step. */
export const GLIDE = 0.994;
const BOUNCE = { boards: 0.6, post: 0.7, netting: 0.1, skater: 0.4, pads: 0.18 };
/** What a body stops the puck with: a skater's legs, or a goalie's pads, gloves and stick. */
const LEGS_RADIUS = 0.8;
const PADS_RADIUS = 2.02;
const PADS_PER_EDGE = 0.21;
const MOST_CARRIED_SPEED = 55;
const MOST_BOUNCES = 4;
/** It stops this short of what it hits, so that it is never exactly on a wall with no side to be on. */
const SKIN = 0.001;

export type Impact = { kind: 'goal_line' | 'post' } | { kind: 'body'; body: Body; heading: Vector; squareness: number };

interface Hit {
  part: number;
  /** A wall's normal, or the middle of something round. */
  normal?: Vector;
  centre?: Vector;
  body?: Body;
  kind: 'netting' | 'post' | 'body' | 'goal_line';
}

/** Returns the last thing of note that it met on the way. */
export function movePuck(match: Match, setup: MatchSetup): Impact | null {
  const { puck } = match;
  const carrier = carrierOf(match);
  if (carrier) followStick(puck, carrier);
  let impact: Impact | null = null;
  for (let [left, bounces] = [1 / STEPS_PER_SECOND, 0]; bounces < MOST_BOUNCES; bounces++) {
    const [dx, dy] = [puck.vx * left, puck.vy * left];
    const hit = firstHit(match, dx, dy, setup);
    const length = magnitude(dx, dy) || 1;
    const part = hit ? Math.max(0, hit.part + (hit.kind === 'goal_line' ? SKIN : -SKIN) / length) : 1;
    puck.x += dx * part;
    puck.y += dy * part;
    if (hit?.kind === 'goal_line') return { kind: 'goal_line' };
    if (!hit) break;
    impact = bounceOff(puck, hit) ?? impact;
    left *= 1 - part;
  }
  // The rink is convex, so nothing can cross the boards and come back within a step.
  pushOut(puck, boardContact(puck.x, puck.y, PUCK_RADIUS), BOUNCE.boards);
  puck.vx *= GLIDE;
  puck.vy *= GLIDE;
  return impact;
}

function followStick(puck: Puck, carrier: Body): void {
  const x = (carrier.x + carrier.facingX * STICK_LENGTH - puck.x) * STEPS_PER_SECOND;
  const y = (carrier.y + carrier.facingY * STICK_LENGTH - puck.y) * STEPS_PER_SECOND;
  const limit = Math.min(1, MOST_CARRIED_SPEED / (magnitude(x, y) || 1));
  puck.vx = x * limit;
  puck.vy = y * limit;
}

function firstHit(match: Match, dx: number, dy: number, setup: MatchSetup): Hit | null {
  const { puck, bodies } = match;
  let first = Math.abs(puck.x) > GOAL_LINE - 5 ? netHit(puck, dx, dy) : null;
  if (puck.carrier !== null) return first;
  for (const body of bodies) {
    if (!body.onIce || Math.abs(body.x - puck.x) > 6 || Math.abs(body.y - puck.y) > 6) continue;
    if (puck.flight && bodies[puck.flight.by] === body && body.offBalanceSteps > 0) continue;
    const radius =
      body.position === 'goalie' ? PADS_RADIUS + PADS_PER_EDGE * edgeOf(body, 'goaltending', setup) : LEGS_RADIUS;
    const part = sweepCircle(puck, dx, dy, body, radius);
    const isClosing = (body.vx - puck.vx) * (puck.x - body.x) + (body.vy - puck.vy) * (puck.y - body.y) > 0;
    if (isClosing && part < (first?.part ?? 1)) first = { part, kind: 'body', centre: body, body };
  }
  return first;
}

/** A puck on a stick cannot be walked in: the mouth stops it like the netting. */
function netHit(puck: Puck, dx: number, dy: number): Hit | null {
  const end = Math.sign(puck.x);
  const [x, way] = [puck.x * end, dx * end];
  const across = (line: number) => sweepLine(x, way, line, puck.y, dy, -NET_HALF_WIDTH, NET_HALF_WIDTH);
  const isScoring = way > 0 && puck.carrier === null;
  const hits: Hit[] = [
    { part: across(GOAL_LINE), kind: isScoring ? 'goal_line' : 'netting', normal: { x: -Math.sign(dx), y: 0 } },
    { part: across(GOAL_LINE + NET_DEPTH), kind: 'netting', normal: { x: -Math.sign(dx), y: 0 } },
    ...[-NET_HALF_WIDTH, NET_HALF_WIDTH].flatMap((y): Hit[] => [
      {
        part: sweepLine(puck.y, dy, y, x, way, GOAL_LINE, GOAL_LINE + NET_DEPTH),
        kind: 'netting',
        normal: { x: 0, y: -Math.sign(dy) },
      },
      {
        part: sweepCircle(puck, dx, dy, { x: GOAL_LINE * end, y }, POST_RADIUS),
        kind: 'post',
        centre: { x: GOAL_LINE * end, y },
      },
    ]),
  ];
  return hits.reduce<Hit | null>((first, hit) => (hit.part <= (first?.part ?? 1) ? hit : first), null);
}

function bounceOff(puck: Puck, { kind, normal, centre = puck, body }: Hit): Impact | null {
  const apart = magnitude(puck.x - centre.x, puck.y - centre.y) || 1;
  const outward = normal ?? { x: (puck.x - centre.x) / apart, y: (puck.y - centre.y) / apart };
  if (!body) {
    rebound(puck, outward, kind === 'post' ? BOUNCE.post : BOUNCE.netting);
    return kind === 'post' ? { kind } : null;
  }
  const heading = { x: puck.vx, y: puck.vy };
  const closing = collide(
    puck,
    PUCK_MASS,
    body,
    massOf(body),
    outward,
    body.position === 'goalie' ? BOUNCE.pads : BOUNCE.skater,
  );
  return { kind: 'body', body, heading, squareness: closing / (magnitude(heading.x, heading.y) || 1) };
}

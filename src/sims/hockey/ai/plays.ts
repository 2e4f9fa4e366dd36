// Letting the puck go. Aim is imperfect, by the player's rating; what happens next is physics.
import type { Random } from '../../../kernel/random';
import { between, clamp, type Vector } from '../../../kernel/vector';
import { edgeOf, goalieOf } from '../players';
import { release } from '../possession';
import { attackOf, GOAL_LINE, HALF_WIDTH, NET_HALF_WIDTH, netAttackedBy, rivalOf } from '../physics/rink';
import type { Body, Match, MatchContext, Side } from '../schema';
import { leadOf } from './reading';

export const FASTEST_SHOT = 145;
/** The spread is sideways feet for each foot of distance. */
const SHOT = { closeSpeed: 95, speedPerFoot: 1, spread: 0.028, closeSpread: 0.8, spreadPerEdge: 0.3, insidePost: 1.2 };
const PASS = { leastSpeed: 48, speedPerFoot: 0.6, mostSpeed: 82, spread: 0.13, spreadPerEdge: 0.4 };
const DUMP_SPEED = 72;

type Skater = Body & { team: Side };

function passSpeed(distance: number): number {
  return Math.min(PASS.mostSpeed, PASS.leastSpeed + distance * PASS.speedPerFoot);
}

/** Where a pass must go to meet its receiver. */
export function leadFor(from: Vector, receiver: Body): Vector {
  const flightTo = (at: Vector) => (between(from, at) / passSpeed(between(from, at))) * 1.1;
  return leadOf(receiver, flightTo(leadOf(receiver, flightTo(receiver))));
}

export function pass(match: Match, body: Skater, receiver: Body, { random, setup, emit }: MatchContext): void {
  const { puck } = match;
  const lead = leadFor(puck, receiver);
  const distance = between(puck, lead);
  const miss = distance * PASS.spread * (1 - PASS.spreadPerEdge * edgeOf(body, 'passing', setup));
  const aim = { x: lead.x + wobble(random) * miss, y: lead.y + wobble(random) * miss };
  release(match, body, { kind: 'pass', to: match.bodies.indexOf(receiver) }, aim, passSpeed(distance));
  match[body.team].passes += 1;
  emit({ kind: 'pass', team: body.team, player: body.id, to: receiver.id });
}

/** At whichever side of the net the goalie leaves more of. */
export function shoot(match: Match, body: Skater, { random, setup, emit }: MatchContext): void {
  const { puck } = match;
  const net = netAttackedBy(body.team);
  const goalie = goalieOf(match, rivalOf(body.team));
  const distance = between(puck, net);
  const covered = goalie ? puck.y + ((goalie.y - puck.y) * (net.x - puck.x)) / (goalie.x - puck.x || 1) : null;
  const corner = covered === null ? 0 : (covered > 0 ? -1 : 1) * (NET_HALF_WIDTH - SHOT.insidePost);
  const edge = edgeOf(body, 'shooting', setup);
  const miss = (SHOT.closeSpread + distance * SHOT.spread) * (1 - SHOT.spreadPerEdge * edge);
  const speed = clamp((SHOT.closeSpeed + distance * SHOT.speedPerFoot) * (1 + 0.08 * edge), 0, FASTEST_SHOT);
  match.attempts.push({ team: body.team, x: Math.round(puck.x) + 0, y: Math.round(puck.y) + 0, result: 'missed' });
  release(match, body, { kind: 'shot', to: null }, { x: net.x, y: corner + wobble(random) * miss }, speed);
  emit({ kind: 'shot', team: body.team, player: body.id, distance: Math.round(distance * 10) / 10 });
}

/** Off the near boards: out of its own zone, or deep into the other. */
export function dump(match: Match, body: Skater, { emit }: MatchContext): void {
  const { puck } = match;
  const attack = attackOf(body.team);
  const aim = { x: Math.min(GOAL_LINE, puck.x * attack + 45) * attack, y: (puck.y < 0 ? -1 : 1) * HALF_WIDTH };
  release(match, body, { kind: 'dump', to: null }, aim, DUMP_SPEED);
  emit({ kind: 'dump', team: body.team, player: body.id });
}

/** Roughly a bell curve, with a spread of 1. */
function wobble(random: Random): number {
  return (random.next() + random.next() + random.next() - 1.5) * 2;
}

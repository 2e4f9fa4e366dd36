// Everything but a goal that stops play.
import { stepsIn } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import { between, type Vector } from '../../kernel/vector';
import { BODY_RADIUS, skatersOf } from './players';
import { attackOf, BLUE_LINE, FACEOFF_SPOTS, GOAL_LINE, HALF_WIDTH, rivalOf } from './physics/rink';
import type { Body, Match, MatchContext, Side } from './schema';

const PENALTY_STEPS = stepsIn(30);
const STUCK_STEPS = stepsIn(5);
const STUCK_RADIUS = 5;
const WHISTLE_STEPS = stepsIn(1);
const FEWEST_SKATERS = 3;

export function stopPlay(match: Match, phase: 'whistle' | 'goal', steps: number, spot: Vector): void {
  Object.assign(match, { phase, phaseSteps: steps, spot });
  Object.assign(match.puck, { carrier: null, flight: null });
}

/** The face-off is at the spot nearest to `x`, on the puck's side of the ice. */
export function whistle(match: Match, x: number): void {
  const { endX, middleX, y } = FACEOFF_SPOTS;
  const spot = { x: (x < 0 ? -1 : 1) * (Math.abs(x) > BLUE_LINE ? endX : middleX), y: match.puck.y < 0 ? -y : y };
  stopPlay(match, 'whistle', WHISTLE_STEPS, spot);
}

export function checkStuck(match: Match, { emit }: MatchContext): void {
  const { puck } = match;
  if (between(puck, puck.lingering) > STUCK_RADIUS) puck.lingering = { x: puck.x, y: puck.y, steps: 0 };
  puck.lingering.steps += 1;
  if (puck.lingering.steps < STUCK_STEPS) return;
  emit({ kind: 'stuck' });
  whistle(match, puck.x);
}

/** Offside and icing, for a puck that has just come from `fromX`. */
export function checkLines(match: Match, fromX: number, { emit }: MatchContext): void {
  const { puck, bodies } = match;
  const handler = puck.handlers.at(-1);
  const team = handler === undefined ? null : itemAt(bodies, handler).team;
  if (!team) return;
  const attack = attackOf(team);
  const hasCrossed = (line: number) => fromX * attack <= line && puck.x * attack > line;
  const isEarly = (body: Body) => body !== bodies[puck.carrier ?? -1] && body.x * attack > BLUE_LINE + BODY_RADIUS;
  if (hasCrossed(BLUE_LINE) && skatersOf(match, team).some(isEarly)) {
    emit({ kind: 'offside', team });
    whistle(match, FACEOFF_SPOTS.middleX * attack);
  } else if (
    hasCrossed(GOAL_LINE) &&
    puck.flight &&
    !puck.flight.touched &&
    puck.flight.x * attack < 0 &&
    !isShortHanded(match, team)
  ) {
    emit({ kind: 'icing', team });
    whistle(match, -GOAL_LINE * attack);
  }
}

export function isShortHanded({ bodies }: Match, team: Side): boolean {
  const serving = (side: Side) => bodies.filter((body) => body.team === side && body.penaltySteps > 0).length;
  return serving(team) > serving(rivalOf(team));
}

export function callPenalty(
  match: Match,
  body: Body & { team: Side },
  foul: 'tripping' | 'boarding',
  { emit }: MatchContext,
): void {
  const { team } = body;
  if (
    body.position === 'spare' ||
    skatersOf(match, team).filter(({ position }) => position !== 'spare').length <= FEWEST_SKATERS
  )
    return;
  Object.assign(body, { onIce: false, penaltySteps: PENALTY_STEPS, vx: 0, vy: 0 });
  match[team].penalties += 1;
  emit({ kind: 'penalty', team, player: body.id, foul });
  whistle(match, -GOAL_LINE * attackOf(team));
}

export function servePenalties({ bodies }: Match, context: MatchContext): void {
  for (const body of bodies) {
    if (body.penaltySteps === 1) endPenalty(body, context);
    else if (body.penaltySteps > 0) body.penaltySteps -= 1;
  }
}

export function endPenalty(body: Body, { emit }: MatchContext): void {
  comeOn(body);
  if (body.team) emit({ kind: 'penalty_over', team: body.team, player: body.id });
}

/** Over the boards, in its own half. */
export function comeOn(body: Body): void {
  const [x, y] = [-8 * attackOf(body.team), HALF_WIDTH - 2 * BODY_RADIUS];
  Object.assign(body, { onIce: true, penaltySteps: 0, x, y, vx: 0, vy: 0, goalX: x, goalY: 0 });
}

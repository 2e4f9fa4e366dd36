// Goals and saves are read off what the puck did. Nothing here decides one.
import { STEPS_PER_SECOND, stepsIn } from '../../kernel/contract';
import { bestOf, itemAt } from '../../kernel/lists';
import type { Vector } from '../../kernel/vector';
import { roleOf, skatersOf } from './players';
import { take } from './possession';
import type { Impact } from './physics/puck';
import { attackOf, GOAL_LINE, NET_HALF_WIDTH, rivalOf } from './physics/rink';
import type { Body, Match, MatchContext, Side } from './schema';
import { endPenalty, isShortHanded, stopPlay } from './whistles';

const CELEBRATION_STEPS = stepsIn(2.5);
/** A shot that meets the goalie this squarely is held. */
const CAUGHT_ABOVE = 0.955;

export function judgeImpact(match: Match, impact: Impact, context: MatchContext): void {
  const { flight } = match.puck;
  if (impact.kind === 'goal_line') return score(match, match.puck.x > 0 ? 'home' : 'away', context);
  if (impact.kind !== 'body') return flight?.kind === 'shot' ? context.emit({ kind: 'post' }) : undefined;
  if (!flight) return;
  const { body, heading, squareness } = impact;
  const shooter = itemAt(match.bodies, flight.by);
  const wasTouched = flight.touched;
  flight.touched = true;
  if (flight.kind !== 'shot' || !body.team || !shooter.team || body.team === shooter.team) return;
  if (body.position !== 'goalie')
    return wasTouched ? undefined : context.emit({ kind: 'block', team: body.team, player: body.id });

  const caught = squareness > CAUGHT_ABOVE;
  if (isOnTarget(match.puck, heading, shooter.team) && match.attempts.at(-1)?.result === 'missed') {
    countShot(match, shooter, shooter.team, 'saved');
    match[body.team].saves += 1;
    context.emit({ kind: 'save', team: body.team, player: body.id, caught });
  }
  if (caught) take(match, body, context);
}

function isOnTarget(from: Vector, heading: Vector, team: Side): boolean {
  const seconds = (GOAL_LINE * attackOf(team) - from.x) / heading.x;
  return seconds > 0 && Math.abs(from.y + heading.y * seconds) < NET_HALF_WIDTH;
}

function countShot(match: Match, shooter: Body, team: Side, result: 'saved' | 'goal'): void {
  match[team].shots += 1;
  shooter.shots += 1;
  for (const attempt of match.attempts.slice(-1)) attempt.result = result;
}

function score(match: Match, team: Side, context: MatchContext): void {
  const { puck, bodies } = match;
  const bench = match[team];
  const scorer = bench.lastTouch ? itemAt(bodies, bench.lastTouch.by) : itemAt(skatersOf(match, team), 0);
  const helpers = puck.handlers
    .map((index) => itemAt(bodies, index))
    .filter((body) => body.team === team && body !== scorer)
    .toReversed();
  countGoalAsShot(match, scorer, team);
  bench.goals += 1;
  bench.assists += helpers.length;
  scorer.goals += 1;
  for (const helper of helpers) helper.assists += 1;

  const role = roleOf(scorer);
  const goal = {
    team,
    scorer: scorer.id,
    role: role === 'referee' ? 'forward' : role,
    distance: Math.round((bench.lastTouch?.distance ?? 0) * 10) / 10,
  } as const;
  const assists = () => helpers.map(({ id }) => id);
  match.goals.push({ ...goal, assists: assists(), clock: (match.playedSteps + 1) / STEPS_PER_SECOND });
  context.emit({ kind: 'goal', ...goal, assists: assists() });
  endPowerPlay(match, rivalOf(team), context);
  stopPlay(match, 'goal', CELEBRATION_STEPS, { x: 0, y: 0 });
}

/** Every goal is one shot on goal: one that trickled in off the goalie was no save, and one off a skate was a shot. */
function countGoalAsShot(match: Match, scorer: Body, team: Side): void {
  const { flight, x, y } = match.puck;
  const last = match.attempts.at(-1);
  const isOwnShot = flight?.kind === 'shot' && last?.team === team;
  if (isOwnShot && last.result === 'saved') {
    match[rivalOf(team)].saves -= 1;
    last.result = 'goal';
    return;
  }
  if (!isOwnShot)
    match.attempts.push({ team, x: Math.round(flight?.x ?? x) + 0, y: Math.round(flight?.y ?? y) + 0, result: 'goal' });
  countShot(match, scorer, team, 'goal');
}

function endPowerPlay(match: Match, team: Side, context: MatchContext): void {
  const serving = match.bodies.filter((body) => body.team === team && body.penaltySteps > 0);
  const first = bestOf(serving, ({ penaltySteps }) => -penaltySteps);
  if (first && isShortHanded(match, team)) endPenalty(first, context);
}

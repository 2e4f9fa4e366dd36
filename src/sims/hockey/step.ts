import { openCall } from './calls/calls';
import { endMatch, isOvertime, isLevel, judgeTime } from './ending';
import { dropPuck, lineUp } from './faceoffs';
import { think } from './ai/decide';
import { isSkater } from './players';
import { contestLoosePuck } from './possession';
import { movePuck } from './physics/puck';
import type { Match, MatchContext } from './schema';
import { judgeImpact } from './scoring';
import { moveBodies } from './physics/skating';
import { steer } from './physics/steering';
import { checkLines, checkStuck, servePenalties } from './whistles';

export const CROWD = { feet: 10, skaters: 4 };
/** The share of their speed that skaters keep in a step, once play has stopped. */
const COASTING = 0.96;

export function step(match: Match, context: MatchContext): void {
  if (match.phase === 'play') play(match, context);
  else pause(match, context);
  for (const mover of [match.puck, ...match.bodies]) {
    // A bounce can leave a -0, which state must not hold.
    mover.vx += 0;
    mover.vy += 0;
  }
}

/** AI, then physics, then goals and the clock. */
function play(match: Match, context: MatchContext): void {
  const { puck, bodies } = match;
  const fromX = puck.x;
  think(match, context);
  for (const body of bodies) {
    if (body.onIce) steer(match, body, context.setup);
    if (body.offBalanceSteps > 0) body.offBalanceSteps -= 1;
  }

  moveBodies(match, context);
  const impact = isInPlay(match) ? movePuck(match, context.setup) : null;
  puck.steps += 1;

  if (impact) judgeImpact(match, impact, context);
  if (isInPlay(match) && context.setup.rules === 'league') checkLines(match, fromX, context);
  if (isInPlay(match)) contestLoosePuck(match, context);
  if (isInPlay(match)) checkStuck(match, context);
  runClock(match, context);
}

/** Any stage of a step may bring a whistle. */
function isInPlay({ phase }: Match): boolean {
  return phase === 'play';
}

function runClock(match: Match, context: MatchContext): void {
  servePenalties(match, context);
  if (isCrowded(match)) match.crowdedSteps += 1;
  match.playedSteps += 1;
  if (context.setup.hasCalls) openCall(match);
  judgeTime(match, context);
}

function isCrowded({ bodies, puck }: Match): boolean {
  let near = 0;
  for (const body of bodies) {
    const [x, y] = [body.x - puck.x, body.y - puck.y];
    if (x * x + y * y <= CROWD.feet * CROWD.feet && isSkater(body)) near += 1;
  }
  return near > CROWD.skaters;
}

function pause(match: Match, context: MatchContext): void {
  if (match.phase !== 'faceoff') coast(match, context);
  match.phaseSteps -= 1;
  if (match.phaseSteps > 0) return;
  if (match.phase === 'faceoff') dropPuck(match, context);
  else if (isOvertime(match) && !isLevel(match)) endMatch(match, context);
  else lineUp(match);
}

function coast(match: Match, context: MatchContext): void {
  for (const mover of [match.puck, ...match.bodies]) {
    mover.vx *= COASTING;
    mover.vy *= COASTING;
  }
  moveBodies(match, context);
  movePuck(match, context.setup);
}

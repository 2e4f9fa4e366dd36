import { itemAt } from '../../../kernel/lists';
import { clamp } from '../../../kernel/vector';
import { tryPoke } from '../contests';
import { carrierOf } from '../players';
import { HALF_WIDTH } from '../physics/rink';
import type { Body, Match, MatchContext, Side } from '../schema';
import { TOP_SPEED } from '../physics/steering';
import { carry } from './carrier';
import { chaserOf, cover, press } from './defence';
import { guardNet, handlePuck } from './goalie';
import { headFor, leadOf, meetingPoint, possessionOf } from './reading';
import { support } from './support';

/** Five times a second, each body on a step of its own. */
const DECIDE_EVERY_STEPS = 12;
const REFEREE = { trail: 0.8, fromBoards: 5 };

export function think(match: Match, context: MatchContext): void {
  const { bodies, puck } = match;
  for (let index = 0; index < bodies.length && match.phase === 'play'; index++) {
    const body = itemAt(bodies, index);
    if (!body.onIce) continue;
    // Someone who has just been given the puck, or had a pass sent their way, does not wait for their turn.
    const isPrompted = puck.steps === 2 && (puck.carrier === index || puck.flight?.to === index);
    const isDue = isPrompted || (match.playedSteps + index * 5) % DECIDE_EVERY_STEPS === 0;
    if (!hasTeam(body)) {
      if (isDue) referee(match, body);
    } else if (body.position === 'goalie') {
      guardNet(match, body, context);
      if (isDue && puck.carrier === index) handlePuck(match, body, context);
    } else if (isDue) decide(match, body, context);
  }
}

function hasTeam(body: Body): body is Body & { team: Side } {
  return body.team !== null;
}

function decide(match: Match, body: Body & { team: Side }, context: MatchContext): void {
  const { puck, bodies } = match;
  const carrier = carrierOf(match);
  if (carrier === body) return carry(match, body, context);
  const possession = possessionOf(match);
  const isExpecting = possession === body.team && puck.flight?.to === bodies.indexOf(body);
  const isStray = !carrier && (possession === null || puck.steps > 70);
  const isChaser = () =>
    chaserOf(match, body.team, leadOf(puck, carrier ? 0.2 : 0.5), possession !== null && !isStray) === body;

  if (isExpecting || (isStray && isChaser())) return headFor(body, meetingPoint(match, body, TOP_SPEED * 0.8), 'seek');
  const lastHandler = bodies[puck.handlers.at(-1) ?? -1];
  if ((possession ?? lastHandler?.team) === body.team) return support(match, body);
  if (!isStray && carrier?.position !== 'goalie' && isChaser()) press(match, body);
  else cover(match, body);
  tryPoke(match, body, context);
}

/** Trails the puck along whichever boards it is on, and lets the play go by. */
function referee({ puck }: Match, body: Body): void {
  const y = (body.y < 0 ? -1 : 1) * (HALF_WIDTH - REFEREE.fromBoards);
  const isNear = Math.abs(puck.y - y) < 18;
  headFor(
    body,
    { x: clamp(puck.x * REFEREE.trail, -65, 65) + (isNear ? (body.x < puck.x ? -20 : 20) : 0), y },
    'arrive',
  );
}

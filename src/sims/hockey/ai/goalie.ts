import { stepsIn } from '../../../kernel/contract';
import { along, between, clamp } from '../../../kernel/vector';
import { carrierOf, edgeOf, isSkater, skatersOf } from '../players';
import { attackOf, NET_HALF_WIDTH, netAttackedBy, rivalOf } from '../physics/rink';
import type { Body, Match, MatchContext, Side } from '../schema';
import { whistle } from '../whistles';
import { bestLane } from './carrier';
import { dump, pass } from './plays';
import { headFor, openness, spaceAt } from './reading';

type Goalie = Body & { team: Side };

/** How far out it stands: farther for a far shot, to cut the angle. */
const DEPTH = { least: 2, most: 3.6, perFoot: 0.1 };
const REACTION = { steps: 19, stepsPerEdge: 3, screenedSteps: 16 };
/** With someone this near its line of sight, it sees a shot late. */
const SCREENED_BELOW = 0.7;
const HOLD_STEPS = stepsIn(0.5);
const COVER_WITHIN_FEET = 11;

/** Square to the puck. Once it has had time to see a shot, it goes for where that will pass. */
export function guardNet(match: Match, goalie: Goalie, { setup }: MatchContext): void {
  const { puck } = match;
  const attack = attackOf(goalie.team);
  const net = netAttackedBy(rivalOf(goalie.team));
  if (carrierOf(match) === goalie)
    return headFor(goalie, { x: net.x + DEPTH.least * attack, y: clamp(goalie.y, -2, 2) }, 'arrive');
  const isShot = puck.flight?.kind === 'shot' && puck.vx * attack < -20 && (puck.x - goalie.x) * attack > 0;
  if (isShot) {
    const isScreened =
      openness(
        goalie,
        puck.flight ?? puck,
        match.bodies.filter((body, index) => isSkater(body) && index !== puck.flight?.by),
      ) < SCREENED_BELOW;
    const reaction = REACTION.steps - REACTION.stepsPerEdge * edgeOf(goalie, 'goaltending', setup);
    if (puck.steps < reaction + (isScreened ? REACTION.screenedSteps : 0)) return;
    const y = puck.y + (puck.vy * (goalie.x - puck.x)) / puck.vx;
    return headFor(goalie, { x: goalie.x, y: clamp(y, -NET_HALF_WIDTH, NET_HALF_WIDTH) }, 'arrive');
  }
  const spot = along(net, puck, clamp(between(net, puck) * DEPTH.perFoot, DEPTH.least, DEPTH.most));
  headFor(
    goalie,
    { x: net.x + Math.max(1.2, (spot.x - net.x) * attack) * attack, y: clamp(spot.y, -2.2, 2.2) },
    'arrive',
  );
}

/** Covers it with an opponent near, and otherwise plays it, always up the ice. */
export function handlePuck(match: Match, goalie: Goalie, context: MatchContext): void {
  if (match.puck.steps < HOLD_STEPS) return;
  const attack = attackOf(goalie.team);
  const isAwkward = (match.puck.x - goalie.x) * attack < 1;
  if (isAwkward || spaceAt(goalie, skatersOf(match, rivalOf(goalie.team))) < COVER_WITHIN_FEET) {
    context.emit({ kind: 'covered', team: goalie.team, player: goalie.id });
    Object.assign(match.puck, { vx: 0, vy: 0 });
    return whistle(match, goalie.x);
  }
  const lane = bestLane(match, goalie);
  if (lane && (lane.to.x - match.puck.x) * attack > 8) pass(match, goalie, lane.to, context);
  else dump(match, goalie, context);
}

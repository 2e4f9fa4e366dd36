import { bestOf } from '../../../kernel/lists';
import { along, between, type Vector } from '../../../kernel/vector';
import { goalieOf, roleOf, skatersOf } from '../players';
import { attackOf, BLUE_LINE, GOAL_LINE, netAttackedBy, rivalOf, zoneOf } from '../physics/rink';
import type { Body, Match, MatchContext, Side } from '../schema';
import { isShortHanded } from '../whistles';
import { dump, leadFor, pass, shoot } from './plays';
import { chanceFrom, headFor, inPlay, isNetBetween, leadOf, openness, spaceAt } from './reading';

/** Percent at each decision: for each unit of chance above the least worth a shot, and from the point through a clear lane. */
const SHOOTING = { leastChance: 0.25, percent: 220, pointPercent: 75, emptyNetPercent: 50 };
/** A puck is settled before it is passed. A one-timer needs no settling. */
const SETTLE_STEPS = 22;
const PRESSURE_FEET = 8;
const PASS = { leastOpenness: 0.42, shortest: 12, longest: 75, leastGain: 0.12, pressedGain: -0.14 };
/** What a place is worth to the team with the puck. */
const WORTH = { perFoot: 0.006, chance: 0.75, perFootOfSpace: 0.016, mostSpace: 18 };
const STRIDE_FEET = 16;
const HEADINGS = [
  [1, 0],
  [0.87, 0.5],
  [0.87, -0.5],
  [0.4, 0.92],
  [0.4, -0.92],
  [-0.3, 0.95],
  [-0.3, -0.95],
  [-0.9, 0.44],
  [-0.9, -0.44],
] as const;

type Skater = Body & { team: Side };

export interface Lane {
  to: Body;
  /** From 0 to 1. */
  openness: number;
  worth: number;
}

export function carry(match: Match, body: Skater, context: MatchContext): void {
  const { puck } = match;
  const opponents = skatersOf(match, rivalOf(body.team));
  if (context.random.chance(shootingPercent(match, body, opponents))) return shoot(match, body, context);

  const isPressed = spaceAt(leadOf(body, 0.25), opponents) < PRESSURE_FEET;
  if (puck.steps >= SETTLE_STEPS) {
    const best = bestLane(match, body);
    const gain = best ? best.worth - worthOf(body.team, body, opponents) : -Infinity;
    if (best && gain > (isPressed ? PASS.pressedGain : PASS.leastGain)) return pass(match, body, best.to, context);
    if (isPressed && shouldDump(match, body, context)) return dump(match, body, context);
  }
  headFor(body, bestStride(match, body, opponents), 'seek');
}

export function passingLanes(match: Match, body: Skater): Lane[] {
  const opponents = skatersOf(match, rivalOf(body.team));
  return skatersOf(match, body.team).flatMap((mate) => {
    if (mate === body) return [];
    const lead = leadFor(match.puck, mate);
    return {
      to: mate,
      openness: isPlayable(match, body, mate, lead) ? openness(match.puck, lead, opponents) : 0,
      worth: worthOf(body.team, lead, opponents),
    };
  });
}

export function bestLane(match: Match, body: Skater): Lane | undefined {
  return bestOf(
    passingLanes(match, body).filter((lane) => lane.openness >= PASS.leastOpenness),
    ({ worth }) => worth,
  );
}

/** Not too near or far, through a net, across its own crease, back out of the zone, or to someone offside. */
function isPlayable(match: Match, { team }: Skater, mate: Body, lead: Vector): boolean {
  const { puck } = match;
  const distance = between(puck, lead);
  const ownNet = netAttackedBy(rivalOf(team));
  const isInZone = zoneOf(team, puck.x) === 'attacking';
  const willBeInZone = zoneOf(team, lead.x) === 'attacking';
  if (
    isInZone ? !willBeInZone : willBeInZone && (zoneOf(team, mate.x) === 'attacking' || hasSomeoneOffside(match, team))
  )
    return false;
  const crossesCrease =
    between(puck, ownNet) > 8 && between(along(puck, lead, Math.min(distance, between(puck, ownNet))), ownNet) < 8;
  return distance > PASS.shortest && distance < PASS.longest && !crossesCrease && !isNetBetween(puck, lead);
}

function hasSomeoneOffside(match: Match, team: Side): boolean {
  return skatersOf(match, team).some(({ x }) => x * attackOf(team) > BLUE_LINE + 1);
}

function shootingPercent(match: Match, body: Skater, opponents: Body[]): number {
  const { puck } = match;
  const lane = openness(puck, netAttackedBy(body.team), opponents);
  if (!goalieOf(match, rivalOf(body.team)) && puck.x * attackOf(body.team) > 0) return SHOOTING.emptyNetPercent * lane;
  if (zoneOf(body.team, puck.x) !== 'attacking') return 0;
  const chance = chanceFrom(body.team, puck);
  const fromPoint = roleOf(body) === 'defender' && chance > 0.08 ? SHOOTING.pointPercent * lane : 0;
  return fromPoint + Math.max(0, chance - SHOOTING.leastChance) * SHOOTING.percent * (0.5 + lane);
}

function shouldDump(match: Match, body: Skater, { random }: MatchContext): boolean {
  const forward = body.x * attackOf(body.team);
  if (forward > BLUE_LINE) return false;
  if (isShortHanded(match, body.team)) return true;
  return (forward < -BLUE_LINE || (forward > 0 && !hasSomeoneOffside(match, body.team))) && random.chance(20);
}

/** Progress counts until the tops of the circles. Past there, only the chance of a shot does. */
function worthOf(team: Side, at: Vector, opponents: Body[]): number {
  const progress = Math.min(at.x * attackOf(team), 40);
  return (
    progress * WORTH.perFoot +
    chanceFrom(team, at) * WORTH.chance +
    Math.min(WORTH.mostSpace, spaceAt(at, opponents)) * WORTH.perFootOfSpace
  );
}

/** Towards whichever open ice is worth most, favouring the way that it is already going. A defender keeps to the point. */
function bestStride(match: Match, body: Skater, opponents: Body[]): Vector {
  const attack = attackOf(body.team);
  const isInZone = zoneOf(body.team, match.puck.x) === 'attacking';
  const mustWait = !isInZone && hasSomeoneOffside(match, body.team);
  const most = mustWait ? BLUE_LINE - 12 : roleOf(body) === 'defender' && isInZone ? 62 : GOAL_LINE + 6;
  const coming = opponents.map((opponent) => ({ ...opponent, ...leadOf(opponent, 0.3) }));
  const strides = HEADINGS.map(([ahead, aside]) => {
    const forward = Math.min(most, body.x * attack + ahead * STRIDE_FEET);
    const at = inPlay(
      { x: Math.max(forward, isInZone ? BLUE_LINE + 6 : -GOAL_LINE + 6) * attack, y: body.y + aside * STRIDE_FEET },
      5,
    );
    const momentum = (body.vx * ahead * attack + body.vy * aside) * 0.002;
    return {
      at,
      worth: worthOf(body.team, at, coming) + openness(body, at, coming) * 0.08 + momentum + between(body, at) * 0.004,
    };
  });
  return bestOf(strides, ({ worth }) => worth)?.at ?? body;
}

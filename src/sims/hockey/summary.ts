import { type Outcome, STEPS_PER_SECOND } from '../../kernel/contract';
import type { Vector } from '../../kernel/vector';
import type { Mover } from './physics/collisions';
import { passingLanes } from './ai/carrier';
import { type CallView, describeCall, describeForm, type FormView } from './calls/view';
import { carrierOf, goalieOf, isSkater, playerOf, type Role, roleOf } from './players';
import type { Attempt, Bench, Body, Goal, Match, MatchSetup, Side, Team } from './schema';
import { steeringOf } from './physics/steering';
import { isShortHanded } from './whistles';
import { isOvertime, MATCH_STEPS, matchWinner } from './ending';
import { rivalOf } from './physics/rink';
import { sumOf } from '../../kernel/lists';

export interface PlayerSummary extends Pick<Body, 'id' | 'goals' | 'assists' | 'shots' | 'checksTaken'> {
  name: string;
  number: number;
  role: Role;
  penaltySeconds: number;
}

export interface TeamSummary extends Omit<Bench, 'lastTouch'> {
  name: string;
  goaliePulled: boolean;
  shortHanded: boolean;
  /** Left of its power play, if it has one. */
  powerPlaySeconds: number | null;
  /** On the ice or not. */
  players: PlayerSummary[];
}

export interface BodySummary extends Mover {
  id: string;
  team: Side | null;
  role: Role;
  /** Null for the referee. */
  number: number | null;
  facing: Vector;
  /** Where it is going, and the acceleration that its steering adds up to, in feet a second each second. */
  goal: Vector;
  steering: Vector;
}

export interface MatchSummary extends Pick<Match, 'phase' | 'coached' | 'shootOut'> {
  /** Seconds played. */
  clock: number;
  isSuddenDeath: boolean;
  /** Null until it is over, and after a draw. */
  winner: Side | null;
  /** How it ended for the side that the player coached. Null until then, and for someone who only watched. */
  coachOutcome: Outcome | null;
  /** Only at a station: the coaching call that the match waits on, and whatever is changing the ratings. */
  call?: CallView | null;
  form?: FormView[];
  home: TeamSummary;
  away: TeamSummary;
  puck: Mover & { carrier: string | null };
  /** Those on the ice. */
  bodies: BodySummary[];
  /** From the carrier to each teammate, from 0 for shut to 1. */
  lanes: { to: string; openness: number }[];
  /** Every shot taken, from where. One that was blocked or hit a post has `missed`. */
  attempts: Attempt[];
  goals: Goal[];
  /** Of those played, with more than four skaters within 10 ft of the puck. */
  crowdedSeconds: number;
}

export function summary(match: Match, setup: MatchSetup): MatchSummary {
  const { x, y, vx, vy } = match.puck;
  const carrier = carrierOf(match);
  return {
    clock: match.playedSteps / STEPS_PER_SECOND,
    isSuddenDeath: isOvertime(match),
    winner: matchWinner(match),
    coachOutcome: coachOutcomeOf(match),
    phase: match.phase,
    coached: match.coached,
    ...(match.shootOut && { shootOut: { ...match.shootOut } }),
    ...((setup.hasCalls ?? setup.flaw) && { call: describeCall(match, setup), form: describeForm(match, setup) }),
    home: describeTeam(match, 'home', setup),
    away: describeTeam(match, 'away', setup),
    puck: { x, y, vx, vy, carrier: carrier?.id ?? null },
    bodies: match.bodies.filter(({ onIce }) => onIce).map((body) => describeBody(match, body, setup)),
    lanes:
      carrier && isSkater(carrier)
        ? passingLanes(match, carrier).map(({ to, openness }) => ({ to: to.id, openness }))
        : [],
    attempts: match.attempts.map((attempt) => ({ ...attempt })),
    goals: match.goals.map((goal) => ({ ...goal, assists: [...goal.assists] })),
    crowdedSeconds: match.crowdedSteps / STEPS_PER_SECOND,
  };
}

/** The match's clock after this many seconds of play, in whole seconds. It is 0 only at the horn, and then counts up. */
export function matchClockAt(playedSeconds: number): { steps: number; isSuddenDeath: boolean } {
  return {
    steps: Math.abs(MATCH_STEPS - Math.floor(playedSeconds) * STEPS_PER_SECOND),
    isSuddenDeath: isOvertime({ playedSteps: playedSeconds * STEPS_PER_SECOND }),
  };
}

/** The goalie, who is listed first, counts for goaltending, and each skater for the other four skills. */
export function meanRatingOf({ roster }: Team): number {
  const ratings = roster.map(({ skating, shooting, passing, checking, goaltending }, place) =>
    place === 0 ? goaltending : (skating + shooting + passing + checking) / 4,
  );
  return Math.round(sumOf(ratings, (rating) => rating) / ratings.length);
}

function coachOutcomeOf(match: Match): Outcome | null {
  if (!match.coached || match.phase !== 'over') return null;
  const winner = matchWinner(match);
  return winner === null ? 'draw' : winner === match.coached ? 'victory' : 'defeat';
}

function describeTeam(match: Match, team: Side, setup: MatchSetup): TeamSummary {
  const { lastTouch: _lastTouch, ...bench } = match[team];
  const players = match.bodies.flatMap((body) => {
    const player = body.team === team ? playerOf(body, setup) : null;
    const { id, goals, assists, shots, penaltySteps, checksTaken } = body;
    return player
      ? {
          id,
          name: player.name,
          number: player.number,
          role: roleOf(body),
          goals,
          assists,
          shots,
          penaltySeconds: penaltySteps / STEPS_PER_SECOND,
          ...(checksTaken !== undefined && { checksTaken }),
        }
      : [];
  });
  const rival = rivalOf(team);
  const penalties = () => match.bodies.flatMap((body) => (body.team === rival ? body.penaltySteps : []));
  return {
    name: setup[team].name,
    ...bench,
    goaliePulled: !goalieOf(match, team),
    shortHanded: isShortHanded(match, team),
    powerPlaySeconds: isShortHanded(match, rival) ? Math.max(...penalties()) / STEPS_PER_SECOND : null,
    players,
  };
}

function describeBody(match: Match, body: Body, setup: MatchSetup): BodySummary {
  const { id, team, x, y, vx, vy } = body;
  return {
    id,
    team,
    role: roleOf(body),
    number: playerOf(body, setup)?.number ?? null,
    x,
    y,
    vx,
    vy,
    facing: { x: body.facingX, y: body.facingY },
    goal: { x: body.goalX, y: body.goalY },
    steering: match.phase === 'play' ? steeringOf(match, body, setup) : { x: 0, y: 0 },
  };
}

import { updateForm } from './calls/form';
import { lineUp } from './faceoffs';
import { playerOf } from './players';
import {
  type Bench,
  type Body,
  type Match,
  type MatchSetup,
  type Position,
  POSITIONS,
  type Side,
  type Team,
} from './schema';

export function start(setup: MatchSetup): Match {
  const sides: Side[] = ['home', 'away'];
  const match: Match = {
    phase: 'faceoff',
    phaseSteps: 0,
    playedSteps: 0,
    spot: { x: 0, y: 0 },
    home: benchOf(setup.home),
    away: benchOf(setup.away),
    coached: setup.coached ?? null,
    ...(setup.coached && { backed: setup.coached }),
    ...(setup.hasCalls && { call: 'game_plan' }),
    bodies: [...sides.flatMap((team) => POSITIONS.map((position) => bodyOf(team, position))), bodyOf(null, null)],
    puck: {
      x: 0,
      y: 0,
      vx: 0,
      vy: 0,
      carrier: null,
      steps: 0,
      flight: null,
      handlers: [],
      lingering: { x: 0, y: 0, steps: 0 },
    },
    attempts: [],
    goals: [],
    crowdedSteps: 0,
  };
  for (const body of match.bodies) if (playerOf(body, setup)?.guest) body.checksTaken = 0;
  if (setup.flaw) updateForm(match, setup);
  lineUp(match);
  return match;
}

function benchOf({ style }: Team): Bench {
  return {
    tactic: style,
    goals: 0,
    shots: 0,
    saves: 0,
    passes: 0,
    passesCompleted: 0,
    assists: 0,
    checks: 0,
    penalties: 0,
    lastTouch: null,
  };
}

function bodyOf(team: Side | null, position: Position | null): Body {
  return {
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    id: team ? `${team}_${position}` : 'referee',
    team,
    position,
    onIce: position !== 'spare',
    facingX: 1,
    facingY: 0,
    goalX: 0,
    goalY: 0,
    gait: 'arrive',
    offBalanceSteps: 0,
    penaltySteps: 0,
    goals: 0,
    assists: 0,
    shots: 0,
  };
}

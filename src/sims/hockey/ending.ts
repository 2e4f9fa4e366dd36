// Full time, sudden death, and the shoot-out that bounds it.
import { stepsIn } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import { rivalOf } from './physics/rink';
import type { Match, MatchContext, Side } from './schema';
import { stopPlay } from './whistles';

export const MATCH_STEPS = stepsIn(600);
export const SUDDEN_DEATH_STEPS = stepsIn(600);
const BREATHER_STEPS = stepsIn(2);
/** The chance of scoring is `percent`, and more by the shooter's lead in rating over the goalie. */
const SHOOT_OUT = { rounds: 3, percent: 35, percentPerPoint: 0.25 };

type Result = Pick<Match, 'phase' | 'shootOut'> & Record<Side, { goals: number }>;

/** Of a match or its summary. Null until it is over, and after a draw. */
export function matchWinner(match: Result): Side | null {
  const { home, away } = match.shootOut ?? { home: match.home.goals, away: match.away.goals };
  return match.phase !== 'over' || home === away ? null : home > away ? 'home' : 'away';
}

export function isLevel({ home, away }: Match): boolean {
  return home.goals === away.goals;
}

export function isOvertime({ playedSteps }: Pick<Match, 'playedSteps'>): boolean {
  return playedSteps > MATCH_STEPS;
}

/** After each step of play. A goal in sudden death is celebrated before the horn, so it ends nothing here. */
export function judgeTime(match: Match, context: MatchContext): void {
  if (match.playedSteps === MATCH_STEPS) {
    if (!context.setup.suddenDeath || !isLevel(match)) return endMatch(match, context);
    context.emit({ kind: 'sudden_death' });
    if (match.phase !== 'goal') stopPlay(match, 'whistle', BREATHER_STEPS, { x: 0, y: 0 });
  } else if (match.playedSteps === MATCH_STEPS + SUDDEN_DEATH_STEPS && isLevel(match)) {
    shootOut(match, context);
    endMatch(match, context);
  }
}

export function endMatch(match: Match, { emit }: MatchContext): void {
  match.phase = 'over';
  emit({ kind: 'final_horn' });
}

/** Both sides shoot in every round, the best shots first, until one leads. */
function shootOut(match: Match, { setup, random, emit }: MatchContext): void {
  const goals = { home: 0, away: 0 };
  for (let round = 0; round < SHOOT_OUT.rounds || goals.home === goals.away; round++) {
    for (const team of ['home', 'away'] as const) {
      const shooters = setup[team].roster.slice(1).toSorted((a, b) => b.shooting - a.shooting);
      const lead =
        itemAt(shooters, round % shooters.length).shooting - itemAt(setup[rivalOf(team)].roster, 0).goaltending;
      if (random.chance(SHOOT_OUT.percent + SHOOT_OUT.percentPerPoint * lead)) goals[team] += 1;
    }
  }
  match.shootOut = goals;
  emit({ kind: 'shoot_out', ...goals });
}

import type { Simulation } from '../../kernel/contract';
import { apply, choices, refusal } from './coaching';
import type { Match, MatchCommand, MatchEvent, MatchSetup } from './schema';
import { start } from './start';
import { step } from './step';
import { type MatchSummary, summary } from './summary';

export const matchSimulation: Simulation<MatchSetup, Match, MatchCommand, MatchEvent, MatchSummary> = {
  rulesVersion: 1,
  start: ({ setup }) => start(setup),
  refusal,
  apply,
  step,
  status({ phase, home, away }) {
    if (phase !== 'over') return 'realtime';
    return home.goals === away.goals ? 'draw' : home.goals > away.goals ? 'victory' : 'defeat';
  },
  choices,
  summary,
};

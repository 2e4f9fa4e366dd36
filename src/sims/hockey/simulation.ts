import type { Simulation } from '../../kernel/contract';
import { apply, choices, refusal } from './coaching';
import { matchWinner } from './ending';
import { checkFit } from './fit';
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
  status(match) {
    if (match.phase !== 'over') return match.call ? 'waiting' : 'realtime';
    const winner = matchWinner(match);
    return winner === null ? 'draw' : winner === (match.backed ?? 'home') ? 'victory' : 'defeat';
  },
  choices,
  summary,
  checkFit,
};

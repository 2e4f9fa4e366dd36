import { type BotView, STEPS_PER_SECOND } from '../../../kernel/contract';
import { MATCH_STEPS } from '../ending';
import { rivalOf } from '../physics/rink';
import type { MatchCommand, Tactic } from '../schema';
import type { MatchSummary } from '../summary';

/** Seconds from the end. */
const LATE = { tactics: 180, emptyNet: 30 };

/** Presses when behind late on, traps when ahead, and pulls the goalie for the last half minute if that could tie it. */
export function matchVeteran(view: BotView<MatchSummary, MatchCommand>): MatchCommand[] {
  if (view.t % STEPS_PER_SECOND !== 0) return [];
  const { summary, choices } = view;
  const team = summary.coached ?? 'home';
  const lead = summary[team].goals - summary[rivalOf(team)].goals;
  const left = MATCH_STEPS / STEPS_PER_SECOND - summary.clock;
  const tactic: Tactic = left > LATE.tactics || lead === 0 ? 'balanced' : lead > 0 ? 'trap' : 'press';
  const pulled = lead === -1 && left < LATE.emptyNet;
  return choices.filter((choice) =>
    choice.kind === 'coach'
      ? choice.tactic === tactic && tactic !== summary[team].tactic
      : choice.kind === 'pull_goalie' && choice.pulled === pulled,
  );
}

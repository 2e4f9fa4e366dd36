// Coaching calls: the match waits until its coach has answered.
import { stepsIn } from '../../../kernel/contract';
import { quoted } from '../../../kernel/words';
import type { AnswerId, Match, MatchContext, MatchSetup, Player } from '../schema';
import { ANSWERS } from './answers';
import { updateForm } from './form';

const HALF_TIME_STEPS = stepsIn(300);
const LATE = { steps: stepsIn(480), withinGoals: 2 };

/** After each step of play. The game plan is called before the first. */
export function openCall(match: Match): void {
  if (match.playedSteps === HALF_TIME_STEPS) match.call = 'half_time';
  else if (match.playedSteps === LATE.steps && Math.abs(match.home.goals - match.away.goals) <= LATE.withinGoals)
    match.call = 'late';
}

export function guestIn(setup: MatchSetup): Player | undefined {
  return setup.coached && setup[setup.coached].roster.find(({ guest }) => guest);
}

/** The first changes nothing. Empty between calls. */
export function answersNow({ call }: Match, setup: MatchSetup): AnswerId[] {
  switch (call) {
    case 'game_plan':
      return setup.flaw?.team === setup.coached ? ['carry_on', 'cover'] : ['carry_on', 'shoot', 'chase', 'clog'];
    case 'half_time':
      return guestIn(setup) ? ['carry_on', 'feed_guest', 'shield_guest'] : ['carry_on', 'open_up', 'slow_down'];
    case 'late':
      return ['carry_on', 'all_forward', 'shut_the_door'];
    case undefined:
      return [];
  }
}

export function whyNoAnswer(match: Match, answer: AnswerId, setup: MatchSetup): string | null {
  const open = answersNow(match, setup);
  if (open.length === 0) return 'There is no coaching call to answer.';
  return open.includes(answer) ? null : `The answers to this call are ${open.map(quoted).join(', ')}.`;
}

export function answerCall(match: Match, answer: AnswerId, { setup, emit }: MatchContext): void {
  delete match.call;
  if (answer === 'carry_on') return;
  match.answers = [...(match.answers ?? []), answer];
  updateForm(match, setup);
  const [{ tactic }, team] = [ANSWERS[answer], setup.coached];
  if (!tactic || !team || match[team].tactic === tactic) return;
  match[team].tactic = tactic;
  emit({ kind: 'tactic_changed', team, tactic });
}

// Calls and form in words, made from the figures that the rules use.
import { type AnswerId, type CallId, type Flaw, type Match, type MatchSetup, type Side, SKILLS } from '../schema';
import { ANSWERS } from './answers';
import { answersNow, guestIn } from './calls';
import { reportOn } from './flaws';
import { flawNow, type Influence, influencesOf } from './form';

export interface CallView {
  id: CallId;
  /** What the scout saw. */
  report: (Flaw & { text: string }) | null;
  answers: { id: AnswerId; label: string; note: string; effects: string[] }[];
}

/** Something that is changing a team's ratings now. */
export interface FormView {
  team: Side;
  name: string;
  effect: string;
}

export function describeCall(match: Match, setup: MatchSetup): CallView | null {
  const { flaw, coached } = setup;
  if (!match.call || !coached) return null;
  const whose = ({ team, isGuestOnly }: Influence) =>
    isGuestOnly ? (guestIn(setup)?.name ?? '') : team === coached ? 'Us' : 'Them';
  const answers = answersNow(match, setup).map((id) => {
    const { note, tactic } = ANSWERS[id];
    const effects = influencesOf(id, coached).map((influence) => `${whose(influence)}: ${inWords(influence)}`);
    return { id, label: labelOf(id, setup), note, effects: tactic ? [`Tactic: ${tactic}`, ...effects] : effects };
  });
  return { id: match.call, report: flaw ? { ...flaw, text: reportOn(flaw, setup) } : null, answers };
}

export function describeForm(match: Match, setup: MatchSetup): FormView[] {
  const [flaw, { coached }] = [flawNow(match, setup), setup];
  const answered = (match.answers ?? []).flatMap((id) =>
    (coached ? influencesOf(id, coached) : []).map((influence) => ({ ...influence, name: labelOf(id, setup) })),
  );
  const flawed = flaw ? [{ ...flaw, name: flaw.isPunished ? `${flaw.name}, punished` : flaw.name }] : [];
  return [...flawed, ...answered]
    .map((influence) => ({ team: influence.team, name: influence.name, effect: inWords(influence) }))
    .filter(({ effect }) => effect !== '');
}

function labelOf(id: AnswerId, setup: MatchSetup): string {
  return ANSWERS[id].label.replace('{guest}', () => guestIn(setup)?.name ?? '');
}

function inWords({ form }: Influence): string {
  return SKILLS.flatMap((skill) => {
    const amount = form[skill];
    return amount ? `${skill} ${amount > 0 ? '+' : '−'}${Math.abs(amount)}` : [];
  }).join(', ');
}

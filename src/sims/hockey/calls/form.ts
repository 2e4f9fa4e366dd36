// Form: what a scouted flaw and the coach's answers add to the players' ratings.
import { sumOf } from '../../../kernel/lists';
import { rivalOf } from '../physics/rink';
import { playerOf } from '../players';
import { type AnswerId, type Form, type Match, type MatchSetup, type Side, SKILLS } from '../schema';
import { ANSWERS } from './answers';
import { FLAWS } from './flaws';

export interface Influence {
  team: Side;
  isGuestOnly: boolean;
  form: Form;
}

export function influencesOf(id: AnswerId, coached: Side): Influence[] {
  const { ours, theirs, guest } = ANSWERS[id];
  return [
    ...(ours ? [{ team: coached, isGuestOnly: false, form: ours }] : []),
    ...(theirs ? [{ team: rivalOf(coached), isGuestOnly: false, form: theirs }] : []),
    ...(guest ? [{ team: coached, isGuestOnly: true, form: guest }] : []),
  ];
}

/** Null if there is none, or it has been covered for. */
export function flawNow({ answers = [] }: Match, { flaw, coached }: MatchSetup) {
  if (!flaw || answers.includes('cover')) return null;
  const { name, form, punishedBy, punished } = FLAWS[flaw.kind];
  const isPunished = flaw.team !== coached && answers.includes(punishedBy);
  return { name, isPunished, team: flaw.team, isGuestOnly: false, form: isPunished ? punished : form };
}

export function updateForm(match: Match, setup: MatchSetup): void {
  const { coached } = setup;
  const flaw = flawNow(match, setup);
  const answered = coached ? (match.answers ?? []).flatMap((id) => influencesOf(id, coached)) : [];
  const influences = flaw ? [flaw, ...answered] : answered;
  for (const body of match.bodies) {
    const own = influences.filter(
      ({ team, isGuestOnly }) => team === body.team && (!isGuestOnly || playerOf(body, setup)?.guest),
    );
    body.form = Object.fromEntries(SKILLS.map((skill) => [skill, sumOf(own, ({ form }) => form[skill] ?? 0)]));
  }
}

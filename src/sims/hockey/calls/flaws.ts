// What a scout can find wrong with a team. The odds know nothing of it.
import { itemAt } from '../../../kernel/lists';
import type { AnswerId, Flaw, FlawKind, Form, MatchSetup, Team } from '../schema';

interface FlawRules {
  name: string;
  report: (team: Team) => string;
  /** Added to the team's ratings. */
  form: Form;
  /** The other side's game plan that makes the most of it, and what is then added instead. */
  punishedBy: AnswerId;
  punished: Form;
}

export const FLAWS: Record<FlawKind, FlawRules> = {
  hurt_goalie: {
    name: 'Hurt goalie',
    report: ({ name, roster }) =>
      `${itemAt(roster, 0).name}, in goal for the ${name}, has a bad wrist, and was seen losing to a jar.`,
    form: { goaltending: -20 },
    punishedBy: 'shoot',
    punished: { goaltending: -60 },
  },
  tired: {
    name: 'Tired legs',
    report: ({ name }) => `The ${name} have tired legs. They came by ore barge, and had to help unload it.`,
    form: { skating: -15 },
    punishedBy: 'chase',
    punished: { skating: -55, checking: -30 },
  },
  one_play: {
    name: 'One play',
    report: ({ name }) => `The ${name} have one play, straight up the middle. Their coach had it tattooed.`,
    form: {},
    punishedBy: 'clog',
    punished: { passing: -60, shooting: -60 },
  },
};

export function reportOn({ team, kind }: Flaw, teams: Pick<MatchSetup, 'home' | 'away'>): string {
  return FLAWS[kind].report(teams[team]);
}

import { DEFAULT_TEAMS, resolveTeam, teamsWith } from '../../content/hockey-content';
import type { Packs } from '../../content/packs/lists';
import {
  hockeyFileSchema,
  type Match,
  MATCH_SPEEDS,
  type MatchCommand,
  matchCommandSchema,
  type MatchEvent,
  matchSchema,
  type MatchSetup,
  matchSetupSchema,
  RULE_SETS,
} from '../../sims/hockey/schema';
import { matchSimulation } from '../../sims/hockey/simulation';
import type { MatchSummary, TeamSummary } from '../../sims/hockey/summary';
import { matchVeteran } from '../../sims/hockey/ai/veteran';
import type { Rulebook, ScenarioFile } from '../game';
import type { OptionReader } from '../options';

const CLOSE_FEET = 30;

export const rulebook: Rulebook<MatchSetup, Match, MatchCommand, MatchEvent, MatchSummary> = {
  simulation: matchSimulation,
  commandSchema: matchCommandSchema,
  stateSchema: matchSchema,
  savedSetupSchema: matchSetupSchema,
  speeds: MATCH_SPEEDS,
  veteran: matchVeteran,
  headline: ({ home, away }) => `${home.name} ${home.goals}, ${away.name} ${away.goals}`,
  verdict(summary) {
    const { coached, phase } = summary;
    if (phase !== 'over') return 'unfinished';
    return coached ? `${summary.coachOutcome} as coach of the ${summary[coached].name}` : 'full time';
  },
  ratios({ home, away, goals, clock, crowdedSeconds }) {
    const both = (key: keyof TeamSummary & ('shots' | 'saves' | 'passes' | 'passesCompleted' | 'assists')) =>
      home[key] + away[key];
    return {
      goalsPerTeam: [goals.length, 2],
      shotsPerTeam: [both('shots'), 2],
      saveRate: [both('saves'), both('shots')],
      goalsByDefenders: [goals.filter(({ role }) => role === 'defender').length, goals.length],
      goalsWithin30Feet: [goals.filter(({ distance }) => distance <= CLOSE_FEET).length, goals.length],
      assistsPerGoal: [both('assists'), goals.length],
      passesCompleted: [both('passesCompleted'), both('passes')],
      timeUncrowded: [clock - crowdedSeconds, clock],
    };
  },
};

export function setUp(options: OptionReader, packs: Packs): MatchSetup {
  const teams = teamsWith(packs);
  const home = options.entry('home', teams, DEFAULT_TEAMS.home.id);
  const away = options.entry('away', teams, DEFAULT_TEAMS.away.id);
  return { name: 'Perihelion Rink', home, away, rules: options.choice('rules', RULE_SETS, 'open') };
}

export function setUpFromFile(file: ScenarioFile, options: OptionReader, packs: Packs): MatchSetup {
  const teams = teamsWith(packs);
  const { name, home, away, rules } = file.read(hockeyFileSchema);
  return {
    name,
    home: resolveTeam(home, 'home', teams),
    away: resolveTeam(away, 'away', teams),
    rules: options.choice('rules', RULE_SETS, rules),
  };
}

import { readFileSync } from 'node:fs';
import { passive } from '../../src/games/bots';
import { loadScenarioFile } from '../../src/games/scenario-file';
import { loadGame } from '../../src/games/scenarios';
import { Tally } from '../../src/games/totals';
import { trials } from './trials';

const BANDS = {
  goalsPerTeam: [2, 4],
  shotsPerTeam: [15, 35],
  saveRate: [0.82, 0.92],
  goalsByDefenders: [0.1, 0.25],
  goalsWithin30Feet: [0.65, 0.85],
  assistsPerGoal: [1.2, 1.9],
  passesCompleted: [0.68, 0.85],
  timeUncrowded: [0.9, 1],
  homeShareOfWins: [0.4, 0.6],
};

function figuresOf(game) {
  const tally = new Tally(game);
  for (const result of trials(game, passive, 200)) tally.add(result);
  const { figures, outcomes } = tally.totals('');
  return { ...figures, homeShareOfWins: outcomes.victory.count / (outcomes.victory.count + outcomes.defeat.count) };
}

function bandsUnder(rules) {
  let figures;
  return Object.entries(BANDS).map(([name, [atLeast, atMost]]) => ({
    name: `hockey, ${rules}: ${name}`,
    atLeast,
    atMost,
    measure: async () => (figures ??= figuresOf(await loadGame({ scenario: 'hockey', options: { rules } })))[name],
  }));
}

async function favouritesShare() {
  const file = { name: 'hockey.json', text: readFileSync('tests/fixtures/hockey.json', 'utf8') };
  return figuresOf(await loadScenarioFile(file, {})).homeShareOfWins;
}

export const hockeyBalance = [
  ...bandsUnder('open'),
  ...bandsUnder('league'),
  { name: 'hockey, rated 60 against 45: share of wins', atLeast: 0.6, atMost: 0.8, measure: favouritesShare },
];

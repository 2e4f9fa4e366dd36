import { writeFileSync } from 'node:fs';
import { TEAMS } from '../../src/content/hockey-content';
import { passive } from '../../src/games/bots';
import { loadGame } from '../../src/games/scenarios';
import { range, sumOf } from '../../src/kernel/lists';
import { meanOf, trials } from './trials';

const MATCHES_A_PAIR = 8;
const FITTING_ROUNDS = 200;

async function playLeague() {
  const pairs = [];
  for (const { id: home } of TEAMS) {
    for (const { id: away } of TEAMS.filter(({ id }) => id !== home)) {
      const game = await loadGame({ scenario: 'hockey', options: { home, away } });
      const toTheDeath = { ...game, setup: Object.assign({ suddenDeath: true }, game.setup) };
      const results = trials(toTheDeath, passive, MATCHES_A_PAIR, `odds-${home}-${away}`);
      pairs.push({ home, away, homeShare: meanOf(results, ({ outcome }) => outcome === 'victory') });
    }
  }
  return pairs;
}

/** Bradley and Terry's model: a team beats another with the chance of its share of their two strengths. */
function fitStrengths(pairs) {
  const strengths = Object.fromEntries(TEAMS.map(({ id }) => [id, 1]));
  for (const _ of range(FITTING_ROUNDS)) {
    for (const { id } of TEAMS) {
      const own = pairs.filter(({ home, away }) => home === id || away === id);
      const won = sumOf(own, ({ home, homeShare }) => (home === id ? homeShare : 1 - homeShare));
      strengths[id] = won / sumOf(own, ({ home, away }) => 1 / (strengths[home] + strengths[away]));
    }
  }
  return strengths;
}

async function writeOdds() {
  const pairs = await playLeague();
  const strengths = fitStrengths(pairs);
  const odds = pairs.map(({ home, away }) => ({
    home,
    away,
    homePercent: Math.round((100 * strengths[home]) / (strengths[home] + strengths[away])),
  }));
  const rows = odds.map((pair) => JSON.stringify(pair, null, 1).replaceAll(/\s+/g, ' '));
  writeFileSync('src/content/base/hockey/odds.json', `[\n  ${rows.join(',\n  ')}\n]\n`);
  return Math.max(...odds.map(({ homePercent }) => homePercent));
}

export const oddsBalance = [
  { name: "odds, rewritten: the surest favourite's chance, %", atMost: 97, measure: writeOdds },
];

import { table } from '../../src/cli/output';
import { passive } from '../../src/games/bots';
import { loadGame } from '../../src/games/scenarios';
import { meanOf, trials } from './trials';

const rows = new Map();

async function rowAt(retreatThreshold) {
  if (!rows.has(retreatThreshold)) {
    const results = trials(
      await loadGame({ scenario: 'derelict', options: { depth: '5', retreatThreshold } }),
      passive,
      500,
    );
    const percent = (outcome) => 100 * meanOf(results, (result) => result.outcome === outcome);
    const haul = meanOf(
      results.filter(({ outcome }) => outcome !== 'defeat'),
      ({ summary }) => summary.haulWorth,
    );
    const row = { vault: percent('victory'), fled: percent('fled'), lost: percent('defeat'), haul };
    console.log(
      table([
        [
          `Derelict at threshold ${retreatThreshold}:`,
          ...Object.entries(row).map(([key, value]) => `${key} ${value.toFixed(1)}`),
        ],
      ]),
    );
    rows.set(retreatThreshold, row);
  }
  return rows.get(retreatThreshold);
}

const cautiousOverReckless = (key) => async () => (await rowAt('0.6'))[key] / (await rowAt('100'))[key];

export const derelictBalance = [
  {
    name: 'derelict: teams lost at the default threshold over those at 100',
    atMost: 0.5,
    measure: cautiousOverReckless('lost'),
  },
  {
    name: "derelict: survivors' haul at the default threshold over that at 100",
    atMost: 0.99,
    measure: cautiousOverReckless('haul'),
  },
];

import { expect, test } from 'vitest';
import { DAILY_RULES, RANKS } from '../../../src/content/rule-content';
import { SECTORS } from '../../../src/content/voyage-content';
import { loadGame } from '../../../src/games/scenarios';
import { summaryOf } from '../../../src/kernel/run';
import { ruleChangeWords } from '../../../src/sims/voyage/rule-changes';
import { order } from '../playing';
import { arriveAt, setOut } from './aboard';

const fightIn = (run) => order(arriveAt(run, 'hostile'), { kind: 'continue' });

test('a rank is played on hard, with its own rule and all those below it', async () => {
  const run = await setOut({ options: { rank: '3', rules: 'full_steam' } });
  expect(summaryOf(run)).toMatchObject({ rank: 3, difficulty: 'hard' });
  expect(run.game.setup.ruleChanges.map(({ name }) => name)).toEqual([
    'Marked',
    'Short Start',
    'Thin Shelves',
    'Full Steam',
  ]);
  expect(RANKS).toHaveLength(12);
});

test.each([
  [{ rank: '13' }, 'from 0 to 12'],
  [{ rank: '1', difficulty: 'easy' }, 'is played on hard'],
  [{ rules: 'full_stem' }, 'full_steam'],
])('%o is refused', (options, cause) => expect(loadGame({ scenario: 'voyage', options })).rejects.toThrow(cause));

test('every rule change has words, made from what it does', () => {
  for (const rule of [...RANKS, ...DAILY_RULES, ...SECTORS.map((sector) => sector.rule)])
    expect(ruleChangeWords(rule)).toMatch(/^\S.+\.$/);
  expect(RANKS[5].description).toBe('Enemies: Armed weapons start each fight 20% charged.');
});

test('one acts on the ships that it names, and no other', async () => {
  const figures = async (options) => {
    const { player, enemy } = summaryOf(fightIn(await setOut({ options, events: [] }))).encounter;
    return { reactor: player.reactor, sensors: player.sensors, evasion: enemy.evasion };
  };
  const plain = await figures({ difficulty: 'hard' });
  expect(await figures({ difficulty: 'hard', rules: 'full_steam' })).toMatchObject({ reactor: plain.reactor + 2 });
  expect((await figures({ difficulty: 'hard', rules: 'slippery_day' })).evasion).toBe(plain.evasion + 15);
  expect((await figures({ rank: '10' })).sensors).toBe(plain.sensors - 1);
  const { setup } = fightIn(await setOut({ options: { rank: '10' }, events: [] })).state.scene.game;
  expect(setup.player.inForce.map(({ name }) => name)).toEqual(['Jammed']);
  expect(setup.enemy.inForce.map(({ name }) => name)).toEqual(['No Quarter', 'Lying in Wait', 'Damage Control']);
});

test('a sector’s rule holds only there', async () => {
  const run = await setOut({ events: [], scrap: 3 });
  expect(arriveAt(run, 'plain').state.scrap).toBe(3);
  run.state.chart.sector = 'toll_roads';
  expect(arriveAt(run, 'plain').state.scrap).toBe(1);
  expect(arriveAt(run, 'plain').state.scrap).toBe(0);
});

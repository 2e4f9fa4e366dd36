import { expect, test } from 'vitest';
import { loadGame } from '../../src/games/scenarios';
import { openLink } from '../../src/store/navigation/link';
import { ownQuery } from '../../src/store/navigation/query';

const THEIRS =
  'v ref id lang hl si s source from via page mode embed theme token utm_source fbclid gclid _ga __proto__ constructor %zz';

test.each(THEIRS.split(' '))('the key %s is ignored, even twice', async (key) => {
  expect(ownQuery(`?${key}=1`)).toBe('');
  expect(ownQuery(`?${key}=1&scenario=voyage&seed=a%20b&${key}`)).toBe('?scenario=voyage&seed=a%20b');
  expect((await openLink(`?scenario=classic&${key}=1&seed=a&${key}=2`)).run.seed).toBe('a');
});

test.each([
  ['?scenaro=classic', 'scenario'],
  ['?Scenario=classic', 'scenario'],
  ['?scenario=classic&sead=1', 'seed'],
  ['?scenario=classic&pause=1', 'paused'],
  ['?scenario=voyage&dificulty=easy', 'difficulty'],
  ['?setpu=voyage', 'setup'],
])('%s is told the nearest name', async (search, name) => {
  await expect(openLink(search)).rejects.toThrow(`Did you mean "${name}"?`);
});

test("an option may be spelt loosely, and another scenario's is refused", async () => {
  expect((await openLink('?scenario=classic&enemy_interval=2')).run.game.recipe.options).toEqual({
    enemyInterval: '2',
  });
  await expect(openLink('?scenario=classic&ship=apiary')).rejects.toThrow('unknown option "ship"');
});

test('outside a link, any unknown option is refused', async () => {
  await expect(loadGame({ scenario: 'classic', options: { ref: 'x' } })).rejects.toThrow('unknown option "ref"');
});

import { expect, test } from 'vitest';
import { summaryOf } from '../../../../src/kernel/run';
import { setOut } from '../aboard';

test.each([
  [{}, 30, 8],
  [{ support: '11' }, 31, 8],
  [{ support: '84' }, 38, 15],
])('a voyage with the options %o has %i hull and %i missiles', async (options, hull, missiles) => {
  const run = await setOut({ options });
  expect(summaryOf(run)).toMatchObject({ hull, maxHull: hull, missiles });
  expect(run.game.recipe.options.support).toBe(options.support ?? '0');
});

test.each(['101', '-1', '2.5', 'lots'])('a support of %s is refused', async (support) => {
  await expect(setOut({ options: { support } })).rejects.toThrow('option support must be a whole number from 0 to 100');
});

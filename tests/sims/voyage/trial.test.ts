import { expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { copyRun, hashRun, send, summaryOf } from '../../../src/kernel/run';
import { fittingAfter, volleyOf } from '../../../src/sims/voyage/view/trial';
import { arriveAt, interludeOf, setOut } from './aboard';

const tryOut = (run, ...commands) => fittingAfter(run.state, commands, run.game.setup);

test.each(['a', 'b'])(
  'whatever is tried at a store is what then happens, and trying changes nothing: %s',
  async (seed) => {
    const run = arriveAt(await setOut({ seed, scrap: 500 }), 'store');
    const { wares, offers } = interludeOf(run).store;
    const commands = [
      ...wares.map(({ id }) => ({ kind: 'buy', ware: id, count: 1 })),
      ...offers.map(({ goods, id }) => ({ kind: 'sell', goods, id })),
      { kind: 'upgrade', system: 'weapons' },
      { kind: 'stow', mount: 'weapon', slot: 0 },
    ];
    const hash = hashRun(run);
    for (const command of commands) {
      const real = copyRun(run);
      const isRefused = send(real, command) !== null;
      const { refit, crew } = interludeOf(real);
      expect(tryOut(run, command)).toEqual(isRefused ? null : { refit, crew, scrap: summaryOf(real).scrap });
    }
    expect(hashRun(run)).toBe(hash);
  },
);

test('what is too dear can be tried, and shows by how much', async () => {
  const run = await setOut({ scrap: 1 });
  const { price, bars } = interludeOf(run).refit.reactor;
  expect(tryOut(run, { kind: 'upgrade', system: 'reactor' })).toMatchObject({
    scrap: 1 - price,
    refit: { reactor: { bars: bars + 1 } },
  });
});

test('a volley leaves out weapons with no bars or no missiles, and loses a bolt to each layer', () => {
  const weapons = ['dart_missile', 'burst_laser', 'heavy_laser'].map((id) =>
    SHIP_CONTENT.weapons.find((weapon) => weapon.id === id),
  );
  const hullOf = ({ bars, missiles = 5, layers = 0, more = 0 }) =>
    volleyOf({ spec: { weapons, missiles }, racks: { weapon: { bars } } }, layers, more).hull;
  expect(hullOf({ bars: 5 })).toBe(1 + 3 + 2);
  expect(hullOf({ bars: 4 })).toBe(1 + 3);
  expect(hullOf({ bars: 4, more: 1 })).toBe(1 + 3 + 2);
  expect(hullOf({ bars: 4, missiles: 0 })).toBe(3 + 2);
  // The first bolt of each laser lands first, so the heavy one is lost on the second layer.
  expect(hullOf({ bars: 5, layers: 2 })).toBe(1 + 2);
});

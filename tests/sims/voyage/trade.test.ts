import { expect, test } from 'vitest';
import { range } from '../../../src/kernel/lists';
import { hashRun, send, summaryOf } from '../../../src/kernel/run';
import { EXTRA_SYSTEMS } from '../../../src/sims/voyage/store/catalogue';
import { here } from '../../../src/sims/voyage/map/chart';
import { eventsOf, order } from '../playing';
import { arriveAt, interludeOf, setOut } from './aboard';
import { ALTERNATIVES } from '../../../src/sims/ship/systems/list';

const THREE_WEAPONS = ['burst_laser', 'twin_laser', 'dart_missile'];
const atStore = async (changes) => arriveAt(await setOut({ scrap: 1000, ...changes }), 'store');
const waresOf = (run, kind) => interludeOf(run).store.wares.filter((ware) => ware.kind === kind);
const buy = (ware, count = 1) => ({ kind: 'buy', ware, count });
const weaponsOf = (run) => interludeOf(run).refit.spec.weapons.map(({ id }) => id);

test('a store sells one of every kind of thing, and each only once', async () => {
  const run = await atStore();
  run.state.ship.weapons = [...THREE_WEAPONS];
  for (const kind of ['weapon', 'drone', 'system', 'augment', 'item', 'crew']) {
    const [{ id, price }] = waresOf(run, kind);
    const { scrap } = summaryOf(run);
    order(run, buy(id));
    expect(send(run, buy(id))).toBe('It is sold out.');
    expect(summaryOf(run).scrap).toBe(scrap - price);
  }
  const { spec, cargo, locker } = interludeOf(run).refit;
  expect(
    [spec.weapons, [...cargo, ...spec.drones], spec.systems, spec.crew, locker].map(({ length }) => length),
  ).toEqual([4, 1, 9, 5, 1]);
  expect(eventsOf(run, 'purchase')).toHaveLength(6);
});

test('no store in the last sector sells a decoy, which would never be used', async () => {
  const sellsDecoy = async (sector) => {
    const runs = await Promise.all(range(20).map((seed) => atStore({ sector, seed: String(seed) })));
    return runs.some((run) => waresOf(run, 'augment').some(({ thing }) => thing.spec.id === 'false_wake'));
  };
  expect([await sellsDecoy(4), await sellsDecoy(5)]).toEqual([true, false]);
});

test('a purchase without the scrap is refused, and changes nothing', async () => {
  const run = await atStore({ scrap: 5 });
  const before = hashRun(run);
  expect(send(run, buy('fuel', 2))).toBe('It costs 6 scrap, and you have 5.');
  expect(send(run, buy('fuel', -1))).toBe('The count must be a whole number, and at least 1.');
  expect(send(run, buy('hull'))).toBe('The hull is whole.');
  expect(send(run, { kind: 'upgrade', system: 'shields' })).toMatch(/^It costs \d+ scrap, and you have 5\.$/);
  expect(hashRun(run)).toBe(before);
});

test('hull, fuel and missiles are sold by the unit', async () => {
  const run = await atStore();
  run.state.ship.hull = 27;
  expect(send(run, buy('hull', 4))).toBe('The hull needs only 3 points.');
  order(run, buy('hull', 3), buy('fuel', 2), buy('missiles', 1));
  expect(summaryOf(run)).toMatchObject({ hull: 30, fuel: 17, missiles: 9 });
});

test('a ninth crew member is refused', async () => {
  const prologue = 'tall_edgtheow_recruited,waylaid_julius_recruited,luke_recruited';
  const run = await atStore({ options: { prologue } });
  expect(summaryOf(run).crew).toHaveLength(8);
  expect(send(run, buy(waresOf(run, 'crew')[0].id))).toBe('The ship has berths for 8, and all are taken.');
});

test('a system can be sold, and the ship still fights with everyone at a post', async () => {
  const run = await atStore({ options: { ship: 'uninvited' } });
  order(run, { kind: 'sell', goods: 'system', id: 'teleporter' });
  expect(send(run, { kind: 'sell', goods: 'system', id: 'shields' })).toBe('Shields cannot be sold.');
  order(arriveAt(run, 'hostile'), { kind: 'continue' });
  const { systems, crew } = summaryOf(run).encounter.player;
  expect([systems.some(({ id }) => id === 'teleporter'), crew.length]).toEqual([false, summaryOf(run).crew.length]);
});

test('weapons are ordered, stowed and swapped, with four in cargo at most', async () => {
  const run = await setOut();
  run.state.ship.weapons = [...THREE_WEAPONS];
  order(run, { kind: 'move_weapon', slot: 2, to: 0 }, { kind: 'stow', mount: 'weapon', slot: 1 });
  expect(weaponsOf(run)).toEqual(['dart_missile', 'twin_laser']);
  order(run, { kind: 'mount', cargo: 0, slot: 0 });
  expect(weaponsOf(run)).toEqual(['burst_laser', 'twin_laser']);
  expect(run.state.ship.cargo).toEqual([{ mount: 'weapon', id: 'dart_missile' }]);
  run.state.ship.cargo.push(...['wasp', 'gnat', 'sentry'].map((id) => ({ mount: 'drone', id })));
  expect(send(run, { kind: 'stow', mount: 'weapon', slot: 0 })).toBe('The cargo hold takes 4, and is full.');
  expect(send(run, { kind: 'mount', cargo: 1, slot: 0 })).toBe('The ship needs a Drones system to fly it.');
});

test('the reactor stops at 25 bars, and nothing is bought in a fight', async () => {
  const run = await setOut({ scrap: 5000 });
  while (send(run, { kind: 'upgrade', system: 'reactor' }) === null);
  order(arriveAt(run, 'hostile'), { kind: 'continue' });
  expect(summaryOf(run).encounter.player.reactor).toBe(25);
  expect(send(run, { kind: 'upgrade', system: 'engines' })).toBe('That must wait until this is over.');
});

test('gear moves between the crew and the locker, and none is lost', async () => {
  const run = await setOut();
  const weaponOf = (id) => interludeOf(run).crew.find(({ sheet }) => sheet.id === id).sheet.weapon?.id;
  order(run, { kind: 'return_item', crew: 'agamemnon', item: 'coil_bow' });
  order(run, { kind: 'issue_item', crew: 'ranil', item: 'coil_bow' });
  expect([weaponOf('agamemnon'), weaponOf('ranil'), run.state.ship.locker]).toEqual([
    undefined,
    'coil_bow',
    ['pry_bar'],
  ]);
  expect(send(run, { kind: 'issue_item', crew: 'ranil', item: 'coil_bow' })).toBe('The locker holds no Coil Bow.');
});

const RESOLD = EXTRA_SYSTEMS.filter(({ id }) => !ALTERNATIVES[id]);

test.each(RESOLD)('$id sells for half of all that was paid for it, bars included', async ({ id, price }) => {
  for (const added of range(3)) {
    const run = await atStore();
    here(run.state.chart).wares = [{ kind: 'system', of: id, price, left: 1 }];
    order(run, buy(`system_${id}`));
    range(added).forEach(() => send(run, { kind: 'upgrade', system: id }));
    const { scrap } = summaryOf(run);
    const offer = interludeOf(run).store.offers.find((other) => other.id === id);
    order(run, { kind: 'sell', goods: 'system', id });
    expect(summaryOf(run).scrap).toBe(scrap + offer.price);
    expect(Math.floor((1000 - scrap) / 2) - offer.price).toBeOneOf([0, 1]);
  }
});

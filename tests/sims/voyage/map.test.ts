import { expect, test } from 'vitest';
import { range } from '../../../src/kernel/lists';
import { Random } from '../../../src/kernel/random';
import { choicesOf, send, summaryOf } from '../../../src/kernel/run';
import { jumpsToExit } from '../../../src/sims/voyage/map/chart';
import { drawChart } from '../../../src/sims/voyage/map/travel';
import { drawFirstSector, drawTree } from '../../../src/sims/voyage/map/tree';
import { eventsOf, order } from '../playing';
import { arriveAt, fightRigged, interludeOf, sceneOf, setOut, sinkEnemy } from './aboard';

test('every sector of 1,000 voyages has its store, its station, a route to the exit, two ways on and names of its own', async () => {
  const {
    game: { setup },
    state: { ship },
  } = await setOut();
  const faults = range(1000).flatMap((seed) => {
    const context = { setup, derive: (label) => Random.fromSeed(`${seed}/${label}`) };
    const route = [drawFirstSector(setup, context.derive('first')).id];
    const tree = drawTree([[...route]], setup, context.derive('tree'));
    const names = setup.sectors.map(({ name }) => name);
    return range(5).flatMap((index) => {
      const chart = drawChart({ ship, sector: index + 1, tree }, route[index], context);
      const kinds = chart.beacons.map(({ kind }) => kind);
      names.push(...chart.beacons.map(({ name }) => name));
      const isSound =
        new Set(names).size === names.length &&
        kinds.length >= 12 &&
        kinds.length <= 16 &&
        ['store', 'station', 'exit'].every((kind) => kinds.includes(kind)) &&
        jumpsToExit(chart).every(Number.isFinite) &&
        chart.onward.filter((id) => !route.includes(id)).length === (index < 4 ? 2 : 0);
      route.push(chart.onward[seed % 2]);
      return isSound ? [] : `seed ${seed}, sector ${index + 1}`;
    });
  });
  expect(faults).toEqual([]);
});

test('a ship starts with 16 fuel, 8 missiles and 30 scrap', async () => {
  const run = await setOut();
  expect(summaryOf(run)).toMatchObject({ sector: 1, fuel: 16, missiles: 8, scrap: 30, hull: 30, encounter: null });
  expect(eventsOf(run)).toMatchObject([{ kind: 'sector_entered', sector: 1 }, { kind: 'beacon_reached' }]);
});

test('a jump spends fuel, and the fleet advances to where the map said', async () => {
  const run = await setOut();
  const { fleetNext } = interludeOf(run).map;
  arriveAt(run, 'store');
  expect([summaryOf(run).fuel, interludeOf(run).map.fleetAt]).toEqual([15, fleetNext]);
});

test('a jump is refused without fuel, too far, or with a choice unmade', async () => {
  const run = await setOut({ fuel: 0 });
  expect(send(run, { kind: 'travel', beacon: 's1_b1' })).toBe('There is no fuel for a jump. Call for help.');
  expect(send(run, { kind: 'travel', beacon: 's1_b11' })).toBe('That beacon is not one jump away.');
  const busy = arriveAt(await setOut(), 'station');
  expect(send(busy, { kind: 'travel', beacon: 's1_b0' })).toBe('Settle things at this beacon first.');
});

test('out of fuel, a call for help is answered, by a tanker if by nobody else', async () => {
  const written = order(await setOut({ fuel: 0 }), { kind: 'call_for_help' });
  expect(written.game.setup.stories.find(({ id }) => id === sceneOf(written).id).where).toBe('adrift');
  const run = await setOut({ fuel: 0, events: [] });
  expect(choicesOf(run)[0]).toEqual({ kind: 'call_for_help' });
  expect(summaryOf(order(run, { kind: 'call_for_help' })).fuel).toBe(2);
});

test('a beacon that the fleet has taken holds a harder ship, and pays little', async () => {
  const run = await setOut();
  run.state.chart.fleetAt = 400;
  fightRigged(arriveAt(run, 'store'), (fight) => {
    expect(fight.enemy.hull).toBeGreaterThan(18);
    sinkEnemy(fight);
  });
  order(run, { kind: 'collect_reward' });
  expect(summaryOf(run).scrap - 30).toBeLessThan(10);
  expect(interludeOf(run).store).toBeNull();
});

test('nothing on show tells a quiet beacon from a hostile one, until the sector is charted', async () => {
  const [run, twin] = [await setOut(), await setOut()];
  const swapped = { plain: 'hostile', hostile: 'plain' };
  for (const beacon of twin.state.chart.beacons) if (!beacon.captain) beacon.kind = swapped[beacon.kind] ?? beacon.kind;
  expect([summaryOf(twin), choicesOf(twin)]).toEqual([summaryOf(run), choicesOf(run)]);
  run.state.chart.isCharted = true;
  expect(interludeOf(run).map.beacons.map(({ kind }) => kind)).not.toContain(null);
});

test('the exit leads to either of two sectors', async () => {
  const run = await setOut({ events: [] });
  expect(send(run, { kind: 'choose_sector', sector: run.state.chart.onward[0] })).toBe('The ship is not at the exit.');
  run.state.chart.trail.push(run.state.chart.beacons.length - 1);
  const [, second] = sceneOf(run).onward;
  order(run, { kind: 'choose_sector', sector: second.id });
  expect([summaryOf(run).sector, interludeOf(run).map.sector.id]).toEqual([2, second.id]);
});

test('augments save fuel, scan ahead and mislead the fleet', async () => {
  const run = await setOut({ fuel: 100, events: [] });
  run.state.ship.augments = ['ramscoop', 'long_ear', 'false_wake'];
  const { beacons } = interludeOf(run).map;
  expect(beacons.filter(({ links }) => links.includes('s1_b0')).map(({ kind }) => kind)).not.toContain(null);
  run.state.chart.fleetAt = -100_000;
  arriveAt(run, 'store');
  const there = summaryOf(run).beacon;
  for (const jump of range(60)) order(run, { kind: 'travel', beacon: jump % 2 ? there : 's1_b0' });
  expect(summaryOf(run).fuel).toBeGreaterThan(50);

  const plain = await setOut();
  const [misled, unmisled] = [run, plain].map((each) => {
    each.state.chart.trail.push(each.state.chart.beacons.length - 1);
    return interludeOf(order(each, { kind: 'choose_sector', sector: each.state.chart.onward[0] })).map;
  });
  expect(misled.fleetNext).toBe(unmisled.fleetAt);
});

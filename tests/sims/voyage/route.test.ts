import { describe, expect, test } from 'vitest';
import { EVENTS } from '../../../src/content/event-content';
import { SECTORS } from '../../../src/content/voyage-content';
import { loadGame } from '../../../src/games/scenarios';
import { readSeen, seenOption } from '../../../src/games/scenarios/seen-events';
import { range } from '../../../src/kernel/lists';
import { copyRun, startRun, summaryOf } from '../../../src/kernel/run';
import { order } from '../playing';
import { arriveAt, eventWith, interludeOf, sceneOf, setOut, skipTo } from './aboard';

const game = await loadGame({ scenario: 'voyage', options: {} });
const starts = range(60).map((seed) => startRun(game, `route-${seed}`));
const treeOf = (run) => interludeOf(run).map.tree;
const linesOf = (run) => sceneOf(run).lines.map(({ text }) => text);

describe('the tree of sectors', () => {
  test('has 14 to draw on, each with a rule and a shape of its own, and three come first', () => {
    expect(SECTORS).toHaveLength(14);
    for (const part of ['rule', 'shape'])
      expect(new Set(SECTORS.map((sector) => JSON.stringify({ ...sector[part], name: '' }))).size).toBe(14);
    expect(new Set(starts.map((run) => summaryOf(run).sectorId)).size).toBe(3);
  });

  test('is all in view at the start, holds no sector twice, and each exit leads where it showed', () => {
    for (const start of starts) {
      const tree = treeOf(start);
      expect(tree.map(({ length }) => length)).toEqual([1, 2, 3, 3, 2]);
      expect(new Set(tree.flat().map(({ id }) => id)).size).toBe(11);
      expect(tree.flat().map(({ standing }) => standing)).toEqual(['here', ...range(10).map(() => 'ahead')]);
      const run = copyRun(start);
      for (const [index, column] of tree.entries()) {
        const { chart } = skipTo(run, index + 1).state;
        expect(chart.onward).toEqual(column.find(({ id }) => id === chart.sector).onward);
      }
    }
  });

  test('grows from where a save without one has got to', async () => {
    const run = skipTo(await setOut(), 2);
    const { onward } = run.state.chart;
    delete run.state.tree;
    expect(treeOf(run).map(({ length }) => length)).toEqual([1, 1, 2]);
    expect(treeOf(skipTo(run, 5))[2].map(({ id }) => id)).toEqual(onward);
    expect(treeOf(run)).toHaveLength(5);
  });

  test('a voyage from the prologue begins at Onmaa', async () => {
    const played = await loadGame({ scenario: 'voyage', options: { prologue: 'played' } });
    expect(new Set(range(12).map((seed) => startRun(played, `${seed}`).state.chart.sector))).toEqual(
      new Set(['onmaa_marches']),
    );
  });
});

describe('a long quest', () => {
  const storyline = 'The Errand';
  /** Its first step is answered, in this sector. */
  async function begun({ sector = 1, effects = {}, ...step } = {}) {
    const first = { ...eventWith({ results: [{ text: 'Go.', effects: { quest: 'next', ...effects } }] }), storyline };
    const next = { ...eventWith({ results: [{ text: 'Done.' }] }, 'next'), where: 'quest', storyline, ...step };
    const run = skipTo(await setOut({ events: [first, next] }), sector);
    run.state.scene = { kind: 'story', id: 'trial' };
    return order(run, { kind: 'choose', choice: 0 });
  }
  const goOn = (run) => order(run, { kind: 'continue' });
  const isMarked = (run) => interludeOf(run).map.beacons.some(({ quest }) => quest);

  test('goes on in the next sector, and moves again if its beacon is passed by', async () => {
    const run = await begun();
    expect([linesOf(run), isMarked(run)]).toEqual([['It lies in the next sector.'], false]);
    expect(isMarked(skipTo(goOn(run), 2))).toBe(true);
    expect([linesOf(skipTo(run, 3)), isMarked(run)]).toEqual([['The Errand has moved to this sector.'], true]);
  });

  test('is not lost with a beacon that the fleet takes', async () => {
    const run = skipTo(goOn(await begun()), 2);
    const { chart } = run.state;
    const index = chart.beacons.findIndex(({ quest }) => quest);
    chart.trail.push(chart.beacons[index].links[0]);
    chart.fleetAt = 2000;
    expect(order(run, { kind: 'travel', beacon: `s2_b${index}` }).state.quests).toEqual(['next']);
  });

  test('opens a hidden sector and waits there, and says so if the ship goes another way', async () => {
    const run = await begun({ sector: 2, effects: { flag: 'errata_bearing' }, sectors: ['the_errata'] });
    expect(linesOf(run)).toEqual(['The Errata appears on the route.', 'It lies in The Errata.']);
    expect(treeOf(run)[2].at(-1)).toMatchObject({ id: 'the_errata', standing: 'ahead', quests: [storyline] });
    const other = copyRun(goOn(run));
    expect([linesOf(skipTo(other, 3)), other.state.quests]).toEqual([['The Errand is left behind.'], []]);
    run.state.chart.trail.push(run.state.chart.beacons.length - 1);
    expect(isMarked(order(run, { kind: 'choose_sector', sector: 'the_errata' }))).toBe(true);
    expect(run.state.chart.onward).toHaveLength(2);
  });
});

test('about one hostile beacon in three begins with a hail', () => {
  const hails = range(300).filter(
    (seed) => arriveAt(startRun(game, `hail-${seed}`), 'hostile', { mayHail: true }).state.scene.kind === 'story',
  );
  expect(hails.length).toBeGreaterThan(85);
  expect(hails.length).toBeLessThan(135);
});

describe('events seen on earlier voyages', () => {
  const ids = EVENTS.map(({ id }) => id);

  test('fit in four characters each, with no two alike', () => {
    expect(seenOption(ids)).toHaveLength(4 * ids.length);
    expect(readSeen(seenOption(['from_a_pack', ...ids]), EVENTS)).toEqual(ids);
    expect(() => readSeen('abcde', EVENTS)).toThrow('damaged');
  });

  test('come last, and then the oldest first', async () => {
    const events = ['a', 'b', 'c', 'd'].map((id) => eventWith({ results: [{ text: 'So.' }] }, id));
    async function metAfter(seenBefore) {
      const { game: own } = await setOut({ events });
      const started = (seed) => startRun({ ...own, setup: { ...own.setup, seenBefore } }, `${seed}`);
      return [...new Set(range(20).map((seed): string => arriveAt(started(seed), 'plain').state.scene.id))].toSorted();
    }
    expect(await metAfter([])).toEqual(['a', 'b', 'c', 'd']);
    expect(await metAfter(['a', 'b', 'd'])).toEqual(['c']);
    expect(await metAfter(['d', 'b', 'a', 'c'])).toEqual(['b', 'd']);
  });

  test('are read from the option', async () => {
    const eventMet = async (seen) =>
      arriveAt(startRun(await loadGame({ scenario: 'voyage', options: { seen } }), 'again'), 'plain').state.scene.id;
    const spared = EVENTS.find(
      ({ where, sectors, earliest, flag, storyline }) =>
        where === 'beacon' && sectors.length === 0 && earliest === 1 && !flag && !storyline,
    );
    const met = await eventMet(seenOption(ids.filter((id) => id !== spared.id)));
    expect([spared.id, ...EVENTS.flatMap(({ id, storyline }) => (storyline ? id : []))]).toContain(met);
  });
});

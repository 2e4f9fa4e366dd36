import { expect, test } from 'vitest';
import { loadGame } from '../../../src/games/scenarios';
import { range } from '../../../src/kernel/lists';
import { choicesOf, send, summaryOf } from '../../../src/kernel/run';
import { eventsOf, order } from '../playing';
import { arriveAt, eventWith, fightRigged, interludeOf, sceneOf, setOut, sinkEnemy, undergo } from './aboard';

const results = [{ text: '{who} of the {ship}.' }];
const CHOOSE = { kind: 'choose', choice: 0 };

test('a choice opens only to the right crew, and is about them', async () => {
  const events = [eventWith({ needs: { species: 'cog' }, cost: { scrap: 15 }, results })];
  const human = arriveAt(await setOut({ events }), 'plain');
  expect(send(human, CHOOSE)).toBe('Needs Cog crew.');
  expect(choicesOf(human)).toEqual([{ kind: 'choose', choice: 1 }]);
  const poor = arriveAt(await setOut({ events, options: { ship: 'apiary' }, scrap: 14 }), 'plain');
  expect(send(poor, CHOOSE)).toBe('It takes 15 scrap, and you have 14.');
  const run = order(arriveAt(await setOut({ events, options: { ship: 'apiary' } }), 'plain'), CHOOSE);
  expect([sceneOf(run).text, summaryOf(run).scrap]).toEqual(['Abacus of the Apiary.', 15]);
});

test('results are drawn by weight', async () => {
  const events = [eventWith({ results: [{ text: 'Often.', weight: 9 }, { text: 'Seldom.' }] })];
  const runs = await Promise.all(range(60).map((seed) => setOut({ events, seed: String(seed) })));
  const rare = runs.filter((run) => sceneOf(order(arriveAt(run, 'plain'), CHOOSE)).text === 'Seldom.');
  expect(rare.length).toBeGreaterThan(0);
  expect(rare.length).toBeLessThan(15);
});

test('a loss takes what there is, and never the last point of hull', async () => {
  const run = await undergo({ effects: { scrap: -100, hull: -30, missiles: 1 } });
  expect(summaryOf(run)).toMatchObject({ scrap: 0, hull: 1 });
  expect(sceneOf(run).lines.map(({ text }) => text)).toEqual(['−30 scrap', '+1 missile', '−29 hull']);
});

test('what does not fit becomes scrap', async () => {
  const run = await undergo({ effects: { upgrade: 'sensors' } });
  expect(sceneOf(run).lines).toMatchObject([{ text: 'No room for a bar of Sensors: +26 scrap' }]);
});

test('a quest marks a beacon ahead, where its event waits, and no event comes twice', async () => {
  const end = { ...eventWith({ results }, 'end'), where: 'quest' };
  const run = await setOut({ events: [eventWith({ results: [{ text: 'Go.', effects: { quest: 'end' } }] }), end] });
  order(arriveAt(run, 'plain'), CHOOSE, { kind: 'continue' });
  expect(sceneOf(arriveAt(run, 'plain')).kind).toBe('map');
  const { id, links } = interludeOf(run).map.beacons.find(({ quest }) => quest);
  run.state.chart.trail.push(Number(links[0].slice(4)));
  order(run, { kind: 'travel', beacon: id });
  expect(eventsOf(run, 'event_started').map((event) => event.id)).toEqual(['trial', 'end']);
});

test('charts found at the exit are of the next sector', async () => {
  const run = await setOut({ events: [eventWith({ results: [{ text: 'Charts.', effects: { chart: true } }] })] });
  order(arriveAt(run, 'exit'), CHOOSE);
  expect(sceneOf(run).lines).toMatchObject([{ text: 'The next sector is charted.' }]);
  order(run, { kind: 'continue' }, { kind: 'choose_sector', sector: run.state.chart.onward[0] });
  expect(interludeOf(run).map.beacons.map(({ kind }) => kind)).toContain('hostile');
});

test('a fight that an event leads to pays its prize', async () => {
  const prize = { text: 'Theirs.', effects: { weapon: 'hail_laser' } };
  const run = fightRigged(await undergo({ then: { kind: 'ship', name: 'Grudge', prize } }), sinkEnemy);
  expect(sceneOf(run)).toMatchObject({ title: 'Grudge', text: 'Theirs.' });
  expect(
    order(run, { kind: 'collect_reward' }).state.ship.weapons.concat(run.state.ship.cargo.map(({ id }) => id)),
  ).toContain('hail_laser');
});

test("the prologue's heroes come aboard, and its captives turn up as they were treated", async () => {
  const options = { prologue: 'luke_recruited,tall_edgtheow_ransomed,waylaid_julius_released' };
  const run = await setOut({ options, sector: 2 });
  expect(summaryOf(run).crew.map(({ name }) => name)).toEqual([
    'Sadar',
    'Agamemnon',
    'Ranil',
    'Elena',
    'Marek',
    'Luke',
  ]);
  const flagOf = (id) => run.game.setup.stories.find((event) => event.id === id).flag;
  for (const visit of range(30)) {
    const { chart } = run.state;
    Object.assign(chart, { trail: [0], fleetAt: -500 });
    Object.assign(run.state, { scene: { kind: 'map' }, fuel: 5 });
    arriveAt(run, visit % 2 ? 'plain' : 'distress');
  }
  const flags = run.state.seen.map(flagOf).filter(Boolean);
  expect(flags.toSorted()).toEqual(['tall_edgtheow_ransomed', 'waylaid_julius_released']);
});

test('names take any script, and a bad list of them is explained', async () => {
  const run = await setOut({ options: { crew: '["さくら", "", "O\'Neil, Jr."]' } });
  expect(summaryOf(run).crew.map(({ name }) => name)).toEqual(['さくら', 'Agamemnon', "O'Neil, Jr.", 'Elena']);
  const load = (crew) => loadGame({ scenario: 'voyage', options: { crew } });
  await expect(load('a,b,c,d,e')).rejects.toThrow('gives 5 names, and this ship has a crew of 4');
  await expect(load('x'.repeat(41))).rejects.toThrow('is longer than 40 characters');
  await expect(load('[1')).rejects.toThrow('must be names between commas');
});

import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../../src/content/ship-content';
import { loadGame } from '../../../../src/games/scenarios';
import { range } from '../../../../src/kernel/lists';
import { startRun, summaryOf } from '../../../../src/kernel/run';
import { VETERAN_HABITS } from '../../../../src/sims/voyage/ai/habits';
import { nextBeacon } from '../../../../src/sims/voyage/ai/route';
import { jumpsToExit } from '../../../../src/sims/voyage/map/chart';
import { advanceFleet } from '../../../../src/sims/voyage/map/place';
import { packText } from '../../../packs/guide';
import { beginWith, expectSaveOpens } from '../../../packs/reopening';
import { order } from '../../playing';
import { arriveAt, eventWith, fightRigged, interludeOf, sceneOf, setOut, sinkEnemy } from '../aboard';

const game = await loadGame({ scenario: 'voyage', options: {} });
const GUIDE_TEXT = /```jsonc\n(.*?)```/s.exec(readFileSync('docs/modding/enemies.md', 'utf8'))[1];
const designOf = (id) => game.setup.enemies.find(({ spec }) => spec.id === id);
const enemyIn = (run) => order(run, { kind: 'continue' }).state.scene.game.setup.enemy;

function placed(run, sector, id) {
  run.state.sector = sector;
  run.state.chart.sector = id;
  return run;
}

/** Meets ships at the first beacons, and fights none of them. */
function meetings(run, count) {
  return range(count).map((index) => {
    Object.assign(run.state, { scene: { kind: 'map' }, fuel: 9 });
    Object.assign(run.state.chart, { trail: [0], fleetAt: -999 });
    // A beacon's streams come from the seed.
    run.seed = `${run.seed}${index}`;
    const shown = sceneOf(arriveAt(run, 'hostile'));
    return { shown, enemy: enemyIn(run) };
  });
}

function meetCaptain(run) {
  const { chart } = run.state;
  const index = chart.beacons.findIndex(({ captain }) => captain);
  chart.trail.push(chart.beacons[index].links[0]);
  return order(run, { kind: 'travel', beacon: `s${run.state.sector}_b${index}` });
}

test('the ship that is shown is the one that is fought, and the first sector teaches one trait at a time', () => {
  const met = meetings(placed(startRun(game, 'first'), 1, 'onmaa_marches'), 8);
  const taught = met.map(({ enemy }) => enemy.traits ?? []);
  met.forEach(({ shown, enemy }, index) => {
    const announced = shown.lines.filter(({ about }) => about === 'system').map(({ text }) => text);
    expect([shown.title, announced]).toEqual([enemy.name, taught[index].map(({ name }) => name)]);
    expect(taught[index].length).toBeLessThanOrEqual(1);
    expect(taught[index].filter(({ id }) => id === taught[index - 1]?.[0]?.id)).toEqual([]);
  });
  expect(taught.flat().length).toBeGreaterThanOrEqual(5);
  expect(new Set(met.map(({ enemy }) => enemy.id)).size).toBe(8);
});

test("a sector's ships are its own or strangers, and are stronger when it comes later", () => {
  const [early, late] = [2, 4].map((number) =>
    meetings(placed(startRun(game, 'hush'), number, 'the_hush'), 6).map(({ enemy }) => enemy),
  );
  for (const { id } of [...early, ...late]) expect([[], ['the_hush']]).toContainEqual(designOf(id).sectors);
  const twin = late.find(({ id }) => early.some((enemy) => enemy.id === id));
  const [before, after] = [early.find(({ id }) => id === twin.id), twin];
  expect(after.hull).toBeGreaterThan(before.hull);
  expect(after.reactor).toBeGreaterThan(before.reactor);
  expect(late.some(({ traits }) => traits?.length === 2)).toBe(true);
});

test("an event's ship is announced, and one that it names keeps its own tier", async () => {
  // A save names its latest event, so this one takes the id of a real one.
  const result = { text: 'So.', then: { kind: 'ship', enemy: 'life_sentence' } };
  const run = await setOut({ events: [eventWith({ results: [result] }, game.setup.stories[0].id)] });
  order(arriveAt(run, 'plain'), { kind: 'choose', choice: 0 });
  const { lines } = sceneOf(run);
  await expectSaveOpens(run);
  const { hull, traits = [] } = enemyIn(run);
  expect(lines).toHaveLength(1 + traits.length);
  expect(hull).toBeGreaterThan(designOf('life_sentence').spec.hull);
});

test('the fleet sends one of its own', async () => {
  const run = await setOut();
  run.state.chart.fleetAt = 9999;
  expect(designOf(enemyIn(arriveAt(run, 'plain')).id).isFleet).toBe(true);
});

test('a captain is on the map from the start, and the exit is no further for going round', () => {
  for (const seed of range(20)) {
    const run = startRun(game, `round-${seed}`);
    const marked = interludeOf(run).map.beacons.flatMap(({ captain }, index) => (captain ? index : []));
    expect(marked).toHaveLength(1);
    const beacons = run.state.chart.beacons.map((beacon) => ({
      ...beacon,
      links: beacon.links.filter((link) => link !== marked[0]),
    }));
    expect(jumpsToExit({ beacons })[0]).toBe(6);
  }
});

test('a captain hails, has two traits, and speaks in the fight', () => {
  const run = meetCaptain(startRun(game, 'captain'));
  const { name, portrait } = SHIP_CONTENT.enemies.find(
    ({ captain, sectors }) => captain && sectors.includes(run.state.chart.sector),
  ).captain;
  expect(sceneOf(run).hail).toMatchObject({ name, speaker: portrait });
  expect(interludeOf(run).map.beacons.some(({ captain }) => captain)).toBe(false);
  expect(enemyIn(run).traits).toHaveLength(2);
  expect(run.state.scene.game.setup.script[0].then).toMatchObject({ kind: 'say', speaker: portrait });
});

test.each([
  ['destroyed', sinkEnemy, 3],
  ['left with no crew', (fight) => Object.assign(fight, { outcome: 'victory', ending: 'crew_lost' }), 3],
  ['surrendering', (fight) => Object.assign(fight, { outcome: 'victory', ending: 'surrendered' }), 3],
  ['driven off', (fight) => Object.assign(fight, { outcome: 'draw', ending: 'jumped' }), 3],
  ['run from', (fight) => Object.assign(fight, { outcome: 'fled', ending: 'jumped' }), 0],
])('a captain who is %s pays as promised', (_, rig, count) => {
  const run = fightRigged(meetCaptain(startRun(game, 'captain')), rig);
  expect(sceneOf(run).options ?? []).toHaveLength(count);
});

test('the veteran takes a captain on only while it is healthy', () => {
  const visitsCaptain = (hull) => {
    const run = startRun(game, 'captain');
    const { chart, ship } = run.state;
    ship.hull = hull;
    while (chart.trail.at(-1) !== chart.beacons.length - 1) {
      const { map } = interludeOf(run);
      const next = nextBeacon(summaryOf(run), map, VETERAN_HABITS);
      chart.trail.push(map.beacons.findIndex(({ id }) => id === next));
      advanceFleet(run.state, 1, game.setup);
    }
    return chart.trail.some((index) => chart.beacons[index].captain);
  };
  expect([game.setup.ship.hull, 15].map(visitsCaptain)).toEqual([true, false]);
});

test("the manual's captain can be met, with weapons from its pools", async () => {
  const [entry] = parse(GUIDE_TEXT).enemies;
  // It replaces the captain of each sector that can come first.
  const replaced = SHIP_CONTENT.enemies.filter(({ captain, tier }) => captain && tier === 1);
  const text = packText({ enemies: replaced.map(({ id, sectors }) => ({ ...entry, id, sectors })) });
  const run = meetCaptain(await beginWith(text, 'voyage', {}));
  expect(sceneOf(run).hail.name).toBe('Warden Rita');
  const { weapons, traits } = enemyIn(run);
  weapons.forEach(({ id }, slot) => expect(entry.weaponPools[Math.min(slot, 2)]).toContain(id));
  expect(traits).toHaveLength(2);
});

test('a design with no pools keeps its weapons', async () => {
  const { captain: _, weaponPools: __, ...entry } = parse(GUIDE_TEXT).enemies[0];
  const run = await beginWith(packText({ enemies: [entry] }), 'voyage', { difficulty: 'easy' });
  run.state.scene = {
    kind: 'report',
    title: '',
    text: '',
    lines: [],
    next: { kind: 'ship', edge: 'even', enemy: entry.id },
  };
  expect(enemyIn(run).weapons.map(({ id }) => id)).toEqual(entry.weapons);
});

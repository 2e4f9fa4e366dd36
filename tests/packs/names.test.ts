import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/content/ground-content';
import { everythingWith } from '../../src/content/packs/everything';
import { nameFrom, resolveFighter } from '../../src/content/resolve/fighter';
import { random } from '../../src/games/bots';
import { idFrom, idSchema, nameSchema } from '../../src/kernel/fields';
import { range } from '../../src/kernel/lists';
import { statusOf, step } from '../../src/kernel/run';
import { deckOf } from '../../src/sims/ship/state/deck';
import { unitDesignSchema } from '../../src/sims/battle/schema';
import { removeSystem } from '../../src/sims/voyage/ship';
import { eventsOf, order, playFor } from '../sims/playing';
import { fixture, packText } from './guide';
import { beginWith, expectReplayVerifies, expectSaveOpens } from './reopening';

const BASE = everythingWith([]);
const [TINY] = fixture('packs/ship-fewer-tiles-than-crew').ships;
const idsOf = (list) => list.map(({ id }) => id);
const crewCalled = (...names) => names.map((name, index) => ({ ...TINY.crew[index], name }));

/** A voyage in the tiny ship, just after an event with this result. */
async function after(result, ship = {}, lists = {}, options = {}) {
  const choice = { label: 'Go', results: [{ text: '', ...result }] };
  const events = [{ id: 'e', name: 'E', text: '', choices: [choice, choice] }];
  const text = packText({ ships: [{ ...TINY, ...ship }], events, ...lists });
  const run = await beginWith(text, 'voyage', { ship: 'm', ...options });
  run.state.scene = { kind: 'story', id: 'e' };
  return order(run, { kind: 'choose', choice: 0 }, { kind: 'continue' });
}

test('any text makes an id that is free, and that reads back as it is', () => {
  const piece = fc.oneof(
    fc.constantFrom(...Array.from("İJe' _Σ\u030C\u0301"), 'İ'.repeat(40)),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const first = idFrom(pieces.join(''), 'x');
    const second = idFrom(pieces.join(''), 'x', [first]);
    expect(second).not.toBe(first);
    for (const id of [first, second]) {
      expect(idSchema.parse(id)).toBe(id);
      expect(nameSchema.parse(nameFrom(id))).toBe(nameFrom(id));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  [
    ["Cook's Galley", '!!!'],
    ['cooks_galley', 'hold_b', 'pilot'],
  ],
  [
    ["Cook's Galley", 'Cooks Galley'],
    ['cooks_galley_2', 'cooks_galley', 'pilot'],
  ],
  [
    ["Pi'lot", 'Teleporter'],
    ['pilot_2', 'teleporter', 'pilot'],
  ],
])('holds called %j have the ids %j', ([a, b], ids) => {
  expect(idsOf(deckOf({ plan: ['a+b+P'], holds: { a, b } }).rooms)).toEqual(ids);
});

test("a sold system's room stays a room of its own", () => {
  const ship = { drawing: { plan: ['a+C+b'], holds: { b: 'Bay C' } }, systems: [{ id: 'cloak', bars: 1 }] };
  removeSystem(ship, 'cloak');
  expect(idsOf(deckOf(ship.drawing).rooms)).toEqual(['hold_a', 'bay_c', 'bay_c_2']);
});

test('gear written in place shares an id only with its copies', () => {
  const items = ['Tonic!', 'Tonic?', 'Tonic!', '???', 'तलवार'].map((name) => ({ slot: 'armor', name }));
  const design = unitDesignSchema.parse({ id: 'a', stats: { health: 1 }, items });
  expect(idsOf(resolveFighter(design, CATALOGUE, []).items)).toEqual(['tonic', 'tonic_2', 'tonic', 'armour', 'तलवर']);
});

test('nobody in a ship fight shares an id', async () => {
  const ships = [{ ...TINY, crew: crewCalled("O'Dare", 'ODare', 'Enemy Bob') }];
  const enemies = [{ ...TINY, crew: crewCalled('Bob', '?', '?'), tier: 1, temperament: 'brawler' }];
  const { state } = await beginWith(packText({ ships, enemies }), 'skirmish', { ship: 'm', enemy: 'm' });
  expect(idsOf(state.crew)).toEqual(['odare', 'odare_2', 'enemy_bob', 'enemy_bob_2', 'enemy_crew_2', 'enemy_crew_3']);
});

test('a recruit does not take the id of one called Hand 2', async () => {
  const run = await after({ effects: { recruit: { name: 'New', species: 'human' } } }, { crew: crewCalled('Hand 2') });
  expect(run.state.crew.map(({ sheet }) => sheet.id)).toEqual(['hand_2', 'hand_2_2']);
});

test('a monster does not take the id of one of the crew', async () => {
  const then = { kind: 'boarding', name: 'B', foes: [{ monster: 'raider' }] };
  const run = order(await after({ then }, { crew: crewCalled('Raider 1') }), { kind: 'send_team', crew: ['raider_1'] });
  expect(idsOf(run.state.scene.game.state.units).slice(0, 2)).toEqual(['raider_1', 'raider_1_2']);
});

test('nor does one in a derelict', async () => {
  const monsters = BASE.monsters.map((monster) => ({ ...monster, depth: monster.id === 'raider' ? 1 : 10 }));
  const run = await after({ then: { kind: 'derelict', name: 'D' } }, { crew: crewCalled('Raider 1') }, { monsters });
  order(run, { kind: 'send_team', crew: ['raider_1'] });
  const derelict = run.state.scene.game.state;
  for (let steps = 0; steps < 200 && !derelict.fight; steps++) playFor(run, 1, random);
  expect(idsOf(derelict.fight.state.units).slice(0, 2)).toEqual(['raider_1', 'raider_1_2']);
});

test('a save opens at a reward that patches more hull than an event may', async () => {
  const augments = [
    { id: 'glue', name: 'Glue', description: '', price: 1, modifiers: [{ stat: 'hull_patch', add: 100 }] },
  ];
  const enemies = [{ ...TINY, hull: 1, weapons: [], tier: 1, temperament: 'brawler' }];
  const run = await after(
    { effects: { augment: 'glue' }, then: { kind: 'ship', enemy: 'm' } },
    {},
    { augments, enemies },
  );
  run.state.scene.game.state.enemy.hull = 0;
  while (statusOf(run) === 'realtime') step(run);
  order(run, { kind: 'leave_encounter' });
  expect(run.state.scene.spoils).toContainEqual({ hull: 100 });
  await expectSaveOpens(run);
});

test('gear with the longest id can be bought, and the save opens', async () => {
  const augments = range(80).map((index) => ({ ...BASE.augments[0], id: `${index}`.padStart(64, 'x'), price: 1 }));
  const run = await after({ effects: { store: true } }, {}, { augments });
  const index = run.state.chart.beacons[0].wares.findIndex(({ of }) => of.length === 64);
  await expectSaveOpens(order(run, { kind: 'buy', ware: `ware_${index}`, count: 1 }));
  expect(run.state.ship.augments).toHaveLength(1);
});

test('crew who outnumber the tiles share them, and boarders all come home', async () => {
  const ship = { plan: ['P+E+W+T'], systems: [...TINY.systems, { id: 'teleporter', bars: 1 }], reactor: 9 };
  const prologue = 'luke_recruited,waylaid_julius_recruited,tall_edgtheow_recruited';
  const enemies = [{ ...TINY, weapons: [], crew: crewCalled('Bob'), tier: 1, temperament: 'brawler' }];
  const species = BASE.species.map((one) => ({
    ...one,
    modifiers: [{ stat: 'suffocation', times: 0 }],
    stats: { ...one.stats, health: 9000 },
  }));
  const run = await after(
    { then: { kind: 'ship', enemy: 'm' } },
    { ...ship, weapons: [] },
    { enemies, species },
    { prologue },
  );
  const own = () => run.state.scene.game.state.crew.filter(({ side }) => side === 'player');
  expect([own().length, new Set(own().map(({ tile }) => tile)).size]).toEqual([7, 4]);

  playFor(order(run, { kind: 'power', system: 'teleporter', level: 1 }), 700);
  playFor(order(run, { kind: 'teleport', room: 'engines' }), 1300);
  expect(eventsOf(run, 'boarded')).toHaveLength(1);
  order(run, { kind: 'recall_boarders' });
  expect(own().map(({ aboard }) => aboard)).toEqual(Array(7).fill('player'));
});

test.each([
  [3, 3],
  [0, 0],
  [undefined, 8],
])("a pack's ship with missiles %s starts a voyage with %s", async (missiles, expected) => {
  const text = packText({ ships: [{ ...TINY, missiles }] });
  expect((await beginWith(text, 'voyage', { ship: 'm' })).state.missiles).toBe(expected);
  expect((await beginWith(text, 'voyage', { ship: 'wayfarer' })).state.missiles).toBe(8);
});

test.each([
  ['hold-name-apostrophe', 'skirmish', { ship: 'magpie', enemy: 'toll_keeper' }],
  ['hold-name-apostrophe-voyage', 'voyage', { ship: 'm', prologue: 'played' }],
  ['ship-fewer-tiles-than-crew', 'voyage', { ship: 'm', prologue: 'played' }],
  ['crew-id-clash', 'voyage', { ship: 'm' }],
])('%s plays, and its save and replay open', async (name, scenario, options) => {
  const run = await beginWith(readFileSync(`tests/fixtures/packs/${name}.json`, 'utf8'), scenario, options);
  expect(playFor(run, 900, random).t).toBeGreaterThan(0);
  await expectSaveOpens(run);
  await expectReplayVerifies(run);
});

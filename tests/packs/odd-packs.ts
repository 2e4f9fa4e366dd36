// Packs that nobody would write on purpose: odd names, tiny ships and odd events.
import fc from 'fast-check';
import { everythingWith } from '../../src/content/packs/everything';
import { SYSTEM_IDS, SYSTEMS } from '../../src/sims/ship/systems/list';

const BASE = everythingWith([]);
const { constantFrom: oneOf, integer, record } = fc;
const between = (min, max) => integer({ min, max });
const some = (shape, ...requiredKeys) => record(shape, { requiredKeys });
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
/** Each key is there one time in three. */
const few = (shape) =>
  record(
    Object.fromEntries(
      Object.entries(shape).map(([key, value]) => [
        key,
        fc.oneof(fc.constant(undefined), fc.constant(undefined), value),
      ]),
    ),
  );

const ODD_NAMES = [
  [
    "Cook's Galley",
    'Cooks Galley',
    'Cooks, Galley',
    '!!!',
    '???',
    '🙂',
    '\u0301',
    "e'\u0301",
    'J\u030C',
    'तलवार',
    'ΣΑΣ',
  ],
  [
    'İ'.repeat(40),
    `${'İ'.repeat(39)}x`,
    `${'w'.repeat(35)} wide`,
    '𝒜'.repeat(40),
    '__proto__',
    'constructor',
    '$& <b>',
  ],
  ['Hand 2', 'Hand 3', 'Hand 4', 'Crew 1', 'Marek', 'Luke', 'Bob', 'Enemy Bob', 'Hand 1', 'Raider 1', 'any'],
  ['Teleporter', 'Drones', "Pi'lot", 'Medbay', 'Bay A', 'Hold B'],
].flat();
const name = fc.oneof(
  { weight: 5, arbitrary: oneOf(...ODD_NAMES) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }) },
);
const names = (least, most) => fc.uniqueArray(name, { minLength: least, maxLength: most });
const text = oneOf('', '{who} of the {ship}.', '{who}'.repeat(80), '$& $1 <i>', '🙂'.repeat(200));

/** The pack's own gear has the longest id that there can be. */
export const LONG_ID = 'é'.repeat(64);
const idIn = (kind) => oneOf(LONG_ID, LONG_ID, 'any', BASE[kind][0].id);
const system = oneOf(...SYSTEM_IDS);
const stats = record({
  health: oneOf(1, 40, 100_000),
  attack: oneOf(0, 10, 100_000),
  speed: oneOf(0, 6, 300),
  magic: oneOf(0, 20),
});
const effect = fc.oneof(
  record({ kind: oneOf('poison', 'burn', 'stun', 'root', 'slow', 'haste'), rounds: between(1, 3) }),
  record({ stat: oneOf('health', 'speed', 'defense'), amount: oneOf(-9000, 5), rounds: between(1, 3) }),
);
const power = {
  range: between(0, 12),
  area: between(0, 4),
  affects: oneOf('allies', 'enemies', 'all'),
  verbs: list(
    fc.oneof(
      record({ verb: oneOf('damage', 'heal'), amount: oneOf(1, 9000) }),
      record({ verb: oneOf('effect'), effect }),
      oneOf({ verb: 'push', cells: 8 }, { verb: 'terrain', to: 'wall' }),
      record({ verb: oneOf('charge', 'ignite', 'duel', 'hide', 'works') }),
    ),
    1,
    3,
  ),
};
const item = fc.oneof(
  record({ slot: oneOf('consumable'), name, ...power }),
  record({ slot: oneOf('weapon'), name, inflicts: effect, health: oneOf(-9000, 0, 50) }),
  record({ slot: oneOf('armor'), name, health: oneOf(-9000, 0, 50), defense: oneOf(0, 30) }),
);

/** One row of rooms, a tile each, with the crew in the first of them. */
function ship(id, needed, fewestCrew) {
  return record({
    name,
    extras: fc.subarray(
      SYSTEM_IDS.filter((other) => !needed.includes(other)),
      { maxLength: 3 },
    ),
    holds: names(needed.length > 0 ? 0 : 1, 3),
    crew: names(fewestCrew, 4),
    species: oneOf(LONG_ID, 'human'),
    hull: needed.length > 0 ? oneOf(1, 99, 99, 99) : oneOf(1, 3),
    reactor: oneOf(0, 8, 8, 25),
    missiles: oneOf(1, 99),
  }).map(({ extras, holds, crew, species, ...rest }) => {
    const systems = [...needed, ...extras];
    const letters = [...systems.map((one) => SYSTEMS[one].letter), ...['a', 'b', 'c'].slice(0, holds.length)];
    return {
      ...rest,
      id,
      description: '',
      look: BASE.ships[0].look,
      plan: [`+${letters.join('+')}`],
      holds: Object.fromEntries(holds.map((hold, index) => ['abc'[index], hold])),
      systems: systems.map((one) => ({ id: one, bars: 2 })),
      weapons: systems.includes('weapons') ? [LONG_ID] : [],
      drones: systems.includes('drones') ? [LONG_ID] : [],
      crew: crew.slice(0, systems.length).map((one, index) => ({ name: one, species, room: systems[index] })),
    };
  });
}

const effects = few({
  scrap: oneOf(-200, 200, 200, 200),
  fuel: oneOf(-20, 20, 20),
  missiles: oneOf(-20, 20),
  hull: oneOf(-30, 30),
  fleet: between(-3, 1),
  salvage: oneOf('small', 'rich'),
  weapon: idIn('weapons'),
  drone: idIn('drones'),
  augment: idIn('augments'),
  item: idIn('items'),
  recruit: record({ name, species: idIn('species') }),
  crew: oneOf('injured', 'leaves', 'dies'),
  train: system,
  upgrade: oneOf('reactor', ...SYSTEM_IDS),
  chart: oneOf(true),
  store: oneOf(true),
  flag: oneOf('played', '__proto__'),
});
const threat = { name, edge: oneOf('weaker', 'even', 'stronger'), prize: record({ text, effects }) };
const then = fc.oneof(
  some(
    { kind: oneOf('ship'), enemy: oneOf('odd'), hazard: oneOf('solar_flare', 'ion_storm'), ...threat },
    'kind',
    'enemy',
  ),
  some(
    {
      kind: oneOf('boarding'),
      foes: list(some({ monster: oneOf('hand', LONG_ID), name }, 'monster'), 1, 2),
      ...threat,
    },
    'kind',
    'name',
  ),
  some({ kind: oneOf('derelict'), ...threat }, 'kind', 'name'),
);
const choice = { label: oneOf('{who}', 'Go'), results: list(some({ text, effects, then }, 'text', 'effects'), 1, 2) };
const needs = few({ species: oneOf(LONG_ID), skill: system, item: oneOf(LONG_ID), system, flag: oneOf('played') });
const event = record({
  name,
  text,
  where: oneOf('beacon', 'beacon', 'beacon', 'distress', 'adrift'),
  choices: fc.tuple(record(choice), some({ ...choice, needs, cost: oneOf({}, { fuel: 1 }) }, 'label', 'results')),
});

/** The first marks the last as its quest. The rest wait on a flag that the prologue sets, which makes them likely. */
function linked(events) {
  const [first, ...rest] = structuredClone(events);
  first.choices[0].results[0].effects.quest = `odd_${rest.length}`;
  return [first, ...rest].map((one, index) => ({
    ...one,
    id: `odd_${index}`,
    ...(index === rest.length ? { where: 'quest' } : { flag: 'played' }),
  }));
}

const monster = (id) =>
  some(
    {
      id: oneOf(id),
      name,
      description: text,
      stats,
      threat: oneOf(1, 4, 100),
      depth: oneOf(1),
      size: oneOf('small', 'medium', 'large'),
      weapon: record({ name }),
      items: list(item, 0, 3),
      abilities: list(record({ name, cooldown: between(0, 2), ...power }), 0, 2),
      effects: list(effect, 0, 2),
      loot: oneOf([{ item: LONG_ID, percent: 100 }]),
    },
    'id',
    'name',
    'description',
    'stats',
    'threat',
    'depth',
  );
const own = (entry) => fc.tuple(fc.tuple(entry, name).map(([one, called]) => ({ ...one, id: LONG_ID, name: called })));

export const oddPack = record({
  ships: fc.tuple(ship('odd', ['pilot', 'engines', 'weapons'], 1)),
  enemies: fc.tuple(
    fc
      .tuple(ship('odd', [], 0), oneOf('brawler', 'volley_gunner', 'boarder', 'ion_jailer', 'coward'))
      .map(([design, temperament]) => ({ ...design, temperament, tier: 1 })),
  ),
  weapons: own(
    record({
      description: text,
      class: oneOf('ion', 'flak', 'laser', 'laser', 'missile', 'bomb', 'beam'),
      shots: oneOf(1, 8),
      damage: oneOf(0, 1, 10),
      firePercent: oneOf(0, 100),
      breachPercent: oneOf(0, 100),
      draw: between(1, 2),
      charge: oneOf(0.1, 3),
    }),
  ),
  drones: own(oneOf(...BASE.drones).map((drone) => ({ ...drone, draw: 1 }))),
  augments: own(
    record({ base: oneOf(...BASE.augments), amount: oneOf(1, 100) }).map(({ base, amount }) => ({
      ...base,
      modifiers: base.modifiers.map(({ stat }) => ({ stat, add: amount })),
      price: 1,
    })),
  ),
  species: own(record({ base: oneOf(...BASE.species), stats }).map(({ base, ...rest }) => ({ ...base, ...rest }))),
  items: own(item),
  monsters: fc.tuple(monster('hand'), monster(LONG_ID)),
  events: list(event, 4, 7).map(linked),
  sectors: fc.tuple(
    record({ hostile: between(0, 1), distress: between(1, 3), derelict: between(0, 2), store: between(1, 3) }).map(
      (beacons) => ({ ...BASE.sectors[0], numbers: [1, 2], beacons, species: LONG_ID, fleetPacePercent: 51 }),
    ),
  ),
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { everythingWith } from '../../src/content/packs/everything';
import { coldwake, scratchFile } from '../cli/coldwake';
import { fixture, GUIDE, packText } from './guide';
import { beginWith, expectReplayVerifies, expectSaveOpens } from './reopening';

const BASE = everythingWith([]);
const check = (contents) => coldwake('check', scratchFile('unused.json', packText(contents)));

const choice = (effects = {}, rest = {}) => ({ label: 'Go', results: [{ text: '', effects }], ...rest });
const event = (id, rest = {}, second = choice()) => ({ id, name: id, text: '', choices: [choice(), second], ...rest });
const events = (...all) => ({ events: all });
const setting = (id, flag, rest) => event(id, rest, choice({ flag }));
const ending = (then) => events(event('a', {}, choice({}, { results: [{ text: '', then }] })));
const DERELICT = fixture('derelict');
const FIRST = { sectors: ['onmaa_marches'] };

const enemy = (wanted) => BASE.enemies.find(({ id }) => id === wanted);

test.each([
  ['event-flag-never-set', /line \d+, events\[0\]\.flag: no event sets it: unknown flag "never_set"/],
  ['event-quest-never-marked', /line \d+, events\[0\]\.where: this quest can never happen, since no other event marks/],
  ['event-sector-before-earliest', /line \d+, events\[0\]\.earliest: this event can never happen/],
  ['event-placeholder-typo', /line \d+, events\[0\]\.text: unknown placeholder "{shp}"\. Did you mean "{ship}"/],
  ['hold-key-capital-ignored', /line \d+, ships\[0\]\.holds\.A: the plan has no hold "A"\. Did you mean "a"/],
])('%s is refused by check, and still plays, and opens inside a save and a replay', async (name, message) => {
  const path = `tests/fixtures/packs/${name}.json`;
  expect(await coldwake('check', path)).toMatchObject({ status: 2, errors: [expect.stringMatching(message)] });
  expect((await coldwake('run spoons --until 1 --pack', path)).errors).toEqual([]);
  const run = await beginWith(readFileSync(path, 'utf8'), 'voyage', { ship: 'magpie' });
  await expectSaveOpens(run);
  await expectReplayVerifies(run);
});

test.each([
  [events(setting('a', 'x', { flag: 'y' }), setting('b', 'y', { flag: 'x' })), /\[0\]\.flag: "b" can never get as far/],
  [events(setting('a', 'x', { flag: 'x' })), /\[0\]\.flag: only this event sets/],
  [events(event('a', { ...FIRST, flag: 'x' }), setting('b', 'x', { earliest: 3 })), /cannot be set before sector 3/],
  [events(event('a', {}, choice({}, { needs: { flag: 'playd' } }))), /needs\.flag: .* Did you mean "played"/],
  [
    events(event('a', { choices: [choice({ flag: 'x' }), choice({}, { needs: { flag: 'x' } })] })),
    /choices\[1\]\.needs\.flag: only this event sets/,
  ],
  [
    events(event('a', { where: 'quest' }), event('b', {}, choice({ quest: 'a' }, { needs: { flag: 'x' } }))),
    /\[0\]\.where: .* "b" can never get as far as marking it/,
  ],
  [
    events(event('a', { earliest: 5 }, choice({ quest: 'b' })), event('b', { where: 'quest' })),
    /none begins in the last/,
  ],
  [events(event('a', {}, choice({ quest: 'b' })), event('b', { where: 'quest', ...FIRST })), /\[1\]\.sectors: a quest/],
  [
    events(event('a', {}, choice({ quest: 'b' })), event('b', { where: 'quest' }, choice({ quest: 'b' }))),
    /effects\.quest: .* cannot mark itself/,
  ],
  [
    {
      ...events(event('a', { ...FIRST, where: 'distress' })),
      sectors: [{ ...BASE.sectors[0], beacons: { ...BASE.sectors[0].beacons, distress: 0 } }],
    },
    /where: .* has a distress beacon/,
  ],
  [events(event('a', {}, choice({}, { needs: { system: 'pilot', bars: 4 } }))), /needs\.bars: .* at most 3 bars/],
  [events(event('a', {}, choice({}, { cost: { missiles: 100 } }))), /cost\.missiles: .* at most 99/],
  [events(event('a', {}, choice({}, { label: 'Ask {Who}' }))), /label: unknown placeholder "{Who}"/],
  [events(event('a', {}, choice({}, { note: '{{ship}}' }))), /note: unknown placeholder/],
  [events(event('a', { text: '{who waves.' })), /text: unknown placeholder "{who"/],
  [events(event('a', { name: 'For {who}' })), /\[0\]\.name: {who} is filled in only/],
  [ending({ kind: 'derelict', name: 'A', prize: { text: '{ who }' } }), /prize\.text: unknown placeholder/],
  [ending({ kind: 'ship', enemy: 'toll_keeper', temperament: 'coward' }), /then\.temperament: /],
  [{ ships: [{ ...BASE.ships[0], holds: { z: 'Attic' } }] }, /holds\.z: the plan has no hold "z"\. Draw it/],
  [
    { ships: [{ ...BASE.ships[0], reactor: 25, systems: BASE.ships[0].systems.map((one) => ({ ...one, power: 1 })) }] },
    /power: \w+ takes no power/,
  ],
  [{ enemies: [{ ...enemy('tattletale'), missiles: 0 }] }, /weapons\[0\]: can never fire/],
  [{ enemies: [{ ...enemy('egg_run'), missiles: 0 }] }, /weaponPools\[1\]\[0\]: can never fire/],
  [{ enemies: [{ ...enemy('egg_run'), dronePools: [['wasp']] }] }, /dronePools: can never fly/],
  [{ enemies: [{ ...enemy('at_home'), fleet: true }] }, /fleet: the fleet never sends a captain/],
  [{ weapons: [{ ...GUIDE.weapons[0], class: 'bomb', pierce: 1 }] }, /pierce: a bomb passes every shield/],
  [{ weapons: [{ ...GUIDE.weapons[0], strips: 1 }] }, /strips: is only for a beam/],
  [{ weapons: [{ ...GUIDE.weapons[0], lockSeconds: 9 }] }, /lockSeconds: only an ion weapon/],
  [{ weapons: [{ ...GUIDE.weapons[0], makesOwnAmmo: true }] }, /makesOwnAmmo: only a missile or a bomb/],
  [{ weapons: [{ ...GUIDE.weapons[0], shots: 1, loadsSingly: true }] }, /loadsSingly: needs several/],
  [{ drones: [{ ...BASE.drones.find(({ role }) => role === 'defence'), stops: [] }] }, /stops: is empty/],
  [{ items: [{ id: 'a', slot: 'weapon', inflicts: { kind: 'poison', amount: 9, rounds: 1 } }] }, /inflicts\.amount: /],
  [{ monsters: [{ ...BASE.monsters[0], effects: [{ stat: 'speed', rounds: 1 }] }] }, /effects\[0\]: changes nothing/],
  [{ scenarios: [{ ...fixture('tactics'), id: 'a', rules: { storm: [3, 2] } }] }, /storm: ends before it begins/],
  [
    { scenarios: [{ ...DERELICT, id: 'a', rooms: [...DERELICT.rooms, { id: 'lost', at: [20, 20] }] }] },
    /rooms\[\d+\]: cannot be reached/,
  ],
])('what the rules would ignore is refused: %#', async (contents, message) => {
  expect(await check(contents)).toMatchObject({ status: 2, errors: [expect.stringMatching(message)] });
});

test('the base content has nothing that the rules ignore', async () => {
  expect((await check(BASE)).errors).toEqual([]);
});

test('a chain is followed in any order, through quests, prizes and the prologue', async () => {
  const fight = { kind: 'ship', prize: { text: '', effects: { flag: 'won' } } };
  const chain = events(
    event('last', { ...FIRST, flag: 'won' }),
    event('quest', { where: 'quest' }, choice({}, { results: [{ text: ':-{', then: fight }] })),
    event('first', { flag: 'luke_released' }, choice({ quest: 'quest' }, { needs: { flag: 'played' } })),
  );
  expect((await check(chain)).errors).toEqual([]);
});

test('a flag may be set by another pack', async () => {
  const other = scratchFile('setter.json', packText(events(setting('b', 'x'))));
  const pack = scratchFile('waiter.json', packText(events(event('a', { flag: 'x' }))));
  expect((await coldwake('check', pack, '--pack', other)).errors).toEqual([]);
});

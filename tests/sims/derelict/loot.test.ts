import { expect, test } from 'vitest';
import { send, summaryOf } from '../../../src/kernel/run';
import { eventsOf, order, playFor } from '../playing';
import { beast, EXAMPLE, layout, wreck } from './wreck';

const [ADA] = EXAMPLE.party;
const PAIR = [
  { ...ADA, weapon: 'pry_bar' },
  { ...ADA, id: 'bo', weapon: 'coil_bow' },
];
const gearOf = (run) => summaryOf(run).party.map(({ weapon }) => weapon?.id);
const stocked = (contents, party = PAIR) => wreck({ party, rooms: layout('airlock-a a-b b-vault', { a: contents }) });

test("a monster's loot drops, is picked up, and is put on by whoever it suits", async () => {
  const run = await stocked({ monsters: [{ ...beast(0.1), loot: [{ item: 'rail_bow', percent: 100 }] }] });
  expect(
    eventsOf(playFor(run, 20), 'loot_dropped', 'item_picked_up', 'item_equipped').map(
      ({ kind, unit }) => `${kind} ${unit}`,
    ),
  ).toEqual(['loot_dropped beast', 'item_picked_up bo', 'item_equipped bo']);
  expect([gearOf(run), summaryOf(run).stash[0].id, summaryOf(run).haulWorth]).toEqual([
    ['pry_bar', 'rail_bow'],
    'coil_bow',
    40,
  ]);
});

test('a locked slot is left alone, and the player can still change it', async () => {
  const run = playFor(
    order(await stocked({ items: ['shock_maul'] }), { kind: 'lock', unit: 'ada', slot: 'weapon', locked: true }),
    1,
  );
  expect(gearOf(run)).toEqual(['pry_bar', 'coil_bow']);
  expect(gearOf(order(run, { kind: 'equip', unit: 'bo', item: 'shock_maul' }))).toEqual(['pry_bar', 'shock_maul']);
  expect(send(run, { kind: 'equip', unit: 'ada', item: 'shock_maul' })).toBe('The team has no spare Shock Maul.');
});

test('outgrown gear is handed down', async () => {
  const mage = { id: 'bo', stats: { health: 50, magic: 1, attack: 20 } };
  const run = playFor(
    await stocked({ items: ['choir_of_one'] }, [
      { ...ADA, stats: { health: 50, magic: 20 }, weapon: 'coil_bow' },
      mage,
    ]),
    1,
  );
  expect(gearOf(run)).toEqual(['choir_of_one', 'coil_bow']);
});

test('potions are shared out, and can be drunk between rooms by anyone who is hurt', async () => {
  const run = playFor(await stocked({ items: ['health_potion', 'health_potion'], hazard: 'fire' }), 1);
  expect(summaryOf(run).party.map(({ health, items }) => [health, items.length])).toEqual([
    [88, 1],
    [88, 1],
  ]);
  order(run, { kind: 'drink', unit: 'ada', item: 'health_potion' });
  expect(send(run, { kind: 'drink', unit: 'ada', item: 'health_potion' })).toBe('Ada is not hurt.');
});

test('wounds and deaths last, and the team takes up what its dead carried', async () => {
  const doomed = { id: 'bo', stats: { health: 1 }, effects: [{ kind: 'poison', rounds: 1 }], armor: 'scale_vest' };
  const run = playFor(await stocked({ monsters: [beast(0.3)] }, [ADA, doomed]), 50);
  const [ada, bo] = summaryOf(run).party;
  expect([ada.health < 100, ada.armor.id, bo.health, bo.armor]).toEqual([true, 'scale_vest', 0, null]);
});

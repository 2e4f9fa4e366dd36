import { expect, test } from 'vitest';
import { CATALOGUE, MONSTERS, PARTY } from '../../src/content/ground-content';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { RARITIES } from '../../src/sims/crew/schema';
import { statOf } from '../../src/sims/crew/sheet';

const { items, abilities } = CATALOGUE;
const distinct = (things, keyOf) => new Set(things.map(keyOf)).size;

test('there are 14 monsters, 30 items and 12 abilities, each with its own id', () => {
  expect([MONSTERS, items, abilities].map((things) => distinct(things, ({ id }) => id))).toEqual([14, 30, 12]);
  expect([distinct(MONSTERS, ({ size }) => size), distinct(MONSTERS, ({ look }) => look.body)]).toEqual([3, 14]);
  expect([distinct(items, ({ rarity }) => rarity), items.filter(({ slot }) => slot === 'consumable').length]).toEqual([
    RARITIES.length,
    6,
  ]);
});

test('permanent defense never passes 6, whoever wears what', () => {
  const best = (slot) => Math.max(...items.filter((item) => item.slot === slot).map(({ defense }) => defense));
  const toughest = Math.max(...[...PARTY, ...SHIP_CONTENT.species].map(({ stats }) => stats.defense));
  expect(toughest + best('weapon') + best('armor')).toBeLessThanOrEqual(6);
  expect(MONSTERS.filter((monster) => statOf(monster, 'defense') > 6)).toEqual([]);
});

test('somebody has every ability, and something drops every item', () => {
  const known = new Set([...PARTY, ...MONSTERS].flatMap((fighter) => fighter.abilities.map(({ id }) => id)));
  const dropped = new Set(MONSTERS.flatMap(({ loot }) => loot.map(({ item }) => item)));
  expect([...abilities.filter(({ id }) => !known.has(id)), ...items.filter(({ id }) => !dropped.has(id))]).toEqual([]);
});

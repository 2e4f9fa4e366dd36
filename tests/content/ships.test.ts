import { expect, test } from 'vitest';
import { resolveShip } from '../../src/content/resolve/ship';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { findReach } from '../../src/kernel/grid-search';
import { itemAt, sumOf } from '../../src/kernel/lists';
import { deckOf } from '../../src/sims/ship/state/deck';
import { TEMPERAMENTS, WEAPON_CLASSES } from '../../src/sims/ship/schema';

const { ships, enemies, weapons, drones, species } = SHIP_CONTENT;
const designs = [...ships, ...enemies];

function idsOf(entries: { id: string }[]): Set<string> {
  return new Set(entries.map(({ id }) => id));
}

test.each([
  ['ships', 10],
  ['enemies', 49],
  ['weapons', 24],
  ['drones', 6],
  ['species', 5],
] as const)('the base pack has %s: at least %i, each with its own id', (kind, least) => {
  expect(SHIP_CONTENT[kind].length).toBeGreaterThanOrEqual(least);
  expect(idsOf(SHIP_CONTENT[kind]).size).toBe(SHIP_CONTENT[kind].length);
});

test('every weapon class, temperament and tier is met', () => {
  expect(new Set(weapons.map((weapon) => weapon.class))).toEqual(new Set(WEAPON_CLASSES));
  expect(new Set(enemies.map(({ temperament }) => temperament))).toEqual(new Set(TEMPERAMENTS));
  expect(new Set(enemies.map(({ tier }) => tier))).toEqual(new Set([1, 2, 3, 4, 5]));
});

test('every weapon, drone and species is aboard some ship', () => {
  expect(new Set(designs.flatMap((design) => [design.weapons, design.weaponPools ?? []].flat(2)))).toEqual(
    idsOf(weapons),
  );
  expect(new Set(designs.flatMap((design) => [design.drones, design.dronePools ?? []].flat(2)))).toEqual(idsOf(drones));
  expect(new Set(designs.flatMap(({ crew }) => crew.map((member) => member.species)))).toEqual(idsOf(species));
});

test('no two ships share an id, a look or a plan', () => {
  expect(idsOf(designs).size).toBe(designs.length);
  expect(new Set(designs.map(({ look }) => `${look.nose} ${look.wings} ${look.engines} ${look.trim}`)).size).toBe(
    designs.length,
  );
  expect(new Set(designs.map(({ plan }) => plan.join('\n'))).size).toBe(designs.length);
});

test.each(designs)('$id resolves, and can be flown, fired and walked from end to end', (design) => {
  const ship = resolveShip(design, SHIP_CONTENT, 'player');
  const deck = deckOf(ship);
  const reach = findReach(deck, itemAt(itemAt(deck.rooms, 0).tiles, 0));
  expect(reach.size).toBe(sumOf(deck.rooms, ({ tiles }) => tiles.length));
  const fliesItself = ship.quirk?.modifiers.some(({ stat }) => stat === 'autopilot');
  expect(fliesItself === true || ship.crew.some(({ room }) => room === 'pilot')).toBe(true);
  const needed = ['engines', 'pilot', design.id === 'objector' ? 'drones' : 'weapons'];
  if (design.id !== 'held_breath') needed.push('oxygen');
  expect(ship.systems.map(({ id }) => id)).toEqual(expect.arrayContaining(needed));

  const launchers = ship.weapons.filter((weapon) => weapon.class === 'missile' || weapon.class === 'bomb');
  expect(ship.missiles).toBeGreaterThanOrEqual(launchers.length);
});

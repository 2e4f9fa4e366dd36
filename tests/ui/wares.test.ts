import { expect, test } from 'vitest';
import { KEEPERS } from '../../src/content/keeper-content';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { SECTORS } from '../../src/content/voyage-content';
import { OWN_PICTURES } from '../../src/ui/art/wares/augments/drawing';
import { weaponDrawing } from '../../src/ui/art/wares/weapons';

const { weapons, augments, species } = SHIP_CONTENT;
const sortedIds = (things) => things.map(({ id }) => id).toSorted((a, b) => a.localeCompare(b));

test('every augment has a picture of its own', () => {
  expect([...OWN_PICTURES.keys()].toSorted((a, b) => a.localeCompare(b))).toEqual(sortedIds(augments));
});

test('no two weapons have the same shape, even in the same paint', () => {
  const shapes = weapons.map((weapon) => weaponDrawing({ ...weapon, id: 'same' }).corners.flat());
  expect(shapes.flat().every(Number.isFinite)).toBe(true);
  expect(new Set(shapes.map(String)).size).toBe(weapons.length);
});

test('every sector has a keeper, of a species that exists', () => {
  expect(KEEPERS.flatMap(({ sector }) => sector ?? [])).toEqual(SECTORS.map(({ id }) => id));
  expect(sortedIds(species)).toEqual(expect.arrayContaining(KEEPERS.map((keeper) => keeper.species)));
});

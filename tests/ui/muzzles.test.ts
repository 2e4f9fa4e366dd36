import { expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { resolveShip } from '../../src/content/resolve/ship';
import { range } from '../../src/kernel/lists';
import { deckOf } from '../../src/sims/ship/state/deck';
import { MOST } from '../../src/sims/voyage/limits';
import { onDeck, shapeHull } from '../../src/ui/art/hull/hull-shape';
import { muzzleOf } from '../../src/ui/art/hull/muzzles';
import { mountedWeapon } from '../../src/ui/art/wares/mounted';
import { boxAround } from '../../src/ui/render/geometry';
import { GUN_SCALE } from '../../src/ui/screens/ship/world/guns';

const { ships, enemies, weapons } = SHIP_CONTENT;
/** What any gun may cover, from its muzzle. */
const gun = boxAround(weapons.flatMap((weapon) => mountedWeapon(weapon, GUN_SCALE).corners));
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const mounted = [...ships, ...enemies].map((design) => {
  const deck = deckOf(resolveShip({ ...design, traits: [] }, SHIP_CONTENT, 'enemy'));
  const hull = shapeHull(deck, design.look);
  const muzzles = range(MOST.weapon).map((slot) => muzzleOf(hull, slot, 1));
  return { id: design.id, rooms: deck.rooms.map((room) => onDeck(deck, room)), muzzles };
});

test('on no base design is any gun drawn over a room', () => {
  // Guns on the lower side are drawn upside down.
  const covered = ({ x, y }) => ({ ...gun, x: x + gun.x, y: y > 0 ? y - gun.y - gun.height : y + gun.y });
  const faulty = mounted.filter(({ rooms, muzzles }) =>
    muzzles.some((muzzle) => rooms.some((room) => overlap(covered(muzzle), room))),
  );
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

test('on no base design do two guns share a mount', () => {
  const barrel = ({ x, y }) => ({ x, y, width: 100, height: 24 });
  const faulty = mounted.filter(({ muzzles }) =>
    muzzles.some((muzzle, slot) => muzzles.slice(0, slot).some((other) => overlap(barrel(muzzle), barrel(other)))),
  );
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

import { expect, test } from 'vitest';
import { flagshipsWith } from '../../src/content/flagship-content';
import { resolveEnemy } from '../../src/content/resolve/enemy';
import { resolveFlagship } from '../../src/content/resolve/flagship';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { deckOf } from '../../src/sims/ship/state/deck';
import { spotsOf, spotToward } from '../../src/ui/screens/ship/hands/room-steps';

const WAYS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];
const SHIPS = [
  ...SHIP_CONTENT.ships,
  ...SHIP_CONTENT.enemies.map((enemy) => resolveEnemy(enemy, SHIP_CONTENT).spec),
  ...flagshipsWith([]).flatMap((flagship) => resolveFlagship(flagship, SHIP_CONTENT).phases.map(({ spec }) => spec)),
];

/** The ships where some room is more than so many arrows from another. */
function beyond(presses: number, skips: boolean[]): string[] {
  return SHIPS.filter((ship) =>
    (['player', 'enemy'] as const).some((side) => {
      const spots = spotsOf(deckOf(ship), side);
      const steps = new Map(
        spots.map((from) => [from, WAYS.flatMap((way) => skips.map((skip) => spotToward(spots, from, way, skip)))]),
      );
      return spots.some((start) => {
        const reached = new Map([[start, 0]]);
        for (const [spot, count] of reached)
          for (const next of count < presses ? steps.get(spot) : [])
            if (!reached.has(next)) reached.set(next, count + 1);
        return reached.size < spots.length;
      });
    }),
  ).map(({ id }) => id);
}

test('on every deck, three arrows reach any room from any other, which leaves two presses to pick and to order', () => {
  expect(SHIPS.length).toBeGreaterThan(100);
  expect(beyond(3, [false, true])).toEqual([]);
});

test('a gamepad, which has no Shift, takes at most five', () => {
  expect(beyond(5, [false])).toEqual([]);
});

test('an arrow goes the way that it points on the mirrored enemy, and round at the edge', () => {
  const spots = spotsOf(deckOf({ plan: ['E+S+W+P'], holds: {} }), 'enemy');
  const from = (index: number, x: number, skips = false) => spotToward(spots, spots[index], { x, y: 0 }, skips).room.id;
  expect([from(1, 1), from(1, -1), from(1, -1, true), from(0, 1)]).toEqual(['engines', 'weapons', 'pilot', 'pilot']);
});

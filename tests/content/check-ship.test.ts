import { expect, test } from 'vitest';
import { pathText, Problem } from '../../src/content/reader/problem';
import { resolveShip } from '../../src/content/resolve/ship';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import type { ShipDesign } from '../../src/sims/ship/schema';

const PILOT = { id: 'pilot', bars: 2, power: 1 } as const;
const DOORS = { id: 'doors', bars: 1, power: 0 } as const;
const ADA = { name: 'Ada', species: 'human', room: 'pilot' };

const DINGHY: ShipDesign = {
  id: 'dinghy',
  name: 'Dinghy',
  description: 'Three rooms in a row.',
  hull: 5,
  reactor: 1,
  missiles: 0,
  plan: ['+a a+D+P'],
  holds: { a: 'Bilge' },
  look: { metal: ['#888888', '#555555', '#222222'], accent: '#ffffff', nose: 'blunt', wings: 'none', engines: 1 },
  systems: [PILOT, DOORS],
  weapons: [],
  drones: [],
  crew: [ADA],
};

function problemWith(change: Partial<ShipDesign>): string | null {
  try {
    resolveShip({ ...DINGHY, ...change }, SHIP_CONTENT, 'player');
    return null;
  } catch (error) {
    if (error instanceof Problem) return `${pathText(error.path)}: ${error.message}`;
    throw error;
  }
}

test('a sound design passes', () => {
  expect(problemWith({})).toBeNull();
});

test.each<[Partial<ShipDesign>, string]>([
  [{ plan: [' + '] }, 'plan: the drawing has no rooms'],
  [{ plan: ['+aa+D+P'] }, 'plan[0]: the "a" in column 3 is off the grid'],
  [{ plan: ['+a a+D+P', ' a'] }, 'plan[1]: the "a" in column 2 is off the grid'],
  [{ plan: ['+a a+D+P+Z'] }, 'plan[0]: the "Z" in column 10 is unknown'],
  [{ plan: ['+a-a+D+P'] }, 'plan[0]: the "-" in column 3 is unknown'],
  [{ plan: ['+a a+D+P', '', ' a'] }, 'plan[0]: the "a" in column 2 starts a room that is not a rectangle'],
  [{ plan: ['+a+D+a+P'] }, 'plan[0]: the "a" in column 2 starts a room that is not a rectangle'],
  [{ plan: ['+a a+D+P', '  +'] }, 'plan[1]: the "+" in column 3 is a door that joins nothing'],
  [{ plan: ['+a+a+D+P'] }, 'plan[0]: the "+" in column 3 is a door inside a room'],
  [{ plan: ['+a a+D P'] }, 'plan[0]: the "P" in column 8 cannot be reached from "Bilge"'],
  [{ plan: ['a a+D+P'] }, 'plan: a ship with Doors needs an airlock'],
  [{ plan: ['+a+b+D+P'], holds: { a: 'Bilge', b: 'bilge' } }, 'holds.b: the room name "bilge" is used twice'],
  [{ plan: ['+a a+b+P'] }, 'systems[1].id: Doors has no room'],
  [{ systems: [PILOT] }, 'systems: the Doors room has no system'],
  [{ systems: [PILOT, DOORS, DOORS] }, 'systems[2].id: the system "doors" is used twice'],
  [{ systems: [{ ...PILOT, bars: 4 }, DOORS] }, 'systems[0].bars: Pilot can have at most 3 bars'],
  [{ systems: [{ ...PILOT, power: 3 }, DOORS] }, 'systems[0].power: Pilot has 2 bars'],
  [{ reactor: 0 }, 'reactor: the systems start with 1 power'],
  [{ crew: [ADA, { ...ADA, name: 'ADA', room: 'bilge' }] }, 'crew[1].name: the crew name "ada" is used twice'],
  [{ crew: [{ ...ADA, room: 'bulge' }] }, 'crew[0].room: unknown room "bulge". Did you mean "bilge"?'],
  [{ crew: [ADA, { ...ADA, name: 'Bo' }] }, 'crew[1].room: Pilot is full'],
])('%j is refused with "%s"', (change, message) => {
  expect(problemWith(change)).toContain(message);
});

test('a ship cannot have both a Medbay and a Clone bay', () => {
  const both = (['medbay', 'clone_bay'] as const).map((id) => ({ id, bars: 1, power: 0 }));
  expect(problemWith({ plan: ['+M+L+D+P'], holds: {}, systems: [PILOT, DOORS, ...both] })).toBe(
    'systems[3].id: a ship has a Medbay or a Clone bay, not both. Remove one, and its room.',
  );
});

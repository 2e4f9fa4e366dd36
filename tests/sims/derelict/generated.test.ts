import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passive, random } from '../../../src/games/bots';
import { isOutcome } from '../../../src/kernel/contract';
import { range, sumOf } from '../../../src/kernel/lists';
import { statusOf } from '../../../src/kernel/run';
import { ratingOf } from '../../../src/sims/derelict/rating';
import { begin, playFor } from '../playing';

const derelicts = fc.record({
  seed: fc.nat().map(String),
  rooms: fc.integer({ min: 2, max: 40 }).map(String),
  depth: fc.integer({ min: 1, max: 10 }).map(String),
  scaling: fc.constantFrom('depth', 'team'),
  retreatThreshold: fc.constantFrom('0', '0.3', '0.6', '1', '100'),
});

function reachable(rooms) {
  const seen = new Set([0]);
  for (const index of seen) for (const exit of rooms[index].exits) seen.add(exit);
  return seen.size;
}

test('every maze is connected, by doors between neighbours, with at least one monster in view', async () => {
  const property = fc.asyncProperty(derelicts, async ({ seed, ...options }) => {
    const { rooms } = (await begin('derelict', options, seed)).state;
    const count = Number(options.rooms);
    expect([reachable(rooms), new Set(rooms.map(({ id }) => id)).size]).toEqual([count, count]);
    const spans = rooms.flatMap(({ at, exits }) =>
      exits.map((exit) => Math.abs(at[0] - rooms[exit].at[0]) + Math.abs(at[1] - rooms[exit].at[1])),
    );
    expect(new Set(spans)).toEqual(new Set([1]));
    expect(spans.length / 2 >= count || count < 12, 'it has a loop').toBe(true);
    expect(
      rooms.filter(({ monsters, visible }) => monsters.length > 0 && (visible < 1 || visible > monsters.length)),
    ).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

test('every expedition ends', async () => {
  const property = fc.asyncProperty(
    derelicts,
    fc.constantFrom(passive, passive, random),
    async ({ seed, ...options }, bot) => {
      expect(isOutcome(statusOf(playFor(await begin('derelict', options, seed), 3000, bot)))).toBe(true);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

test('danger and loot grow with depth', async () => {
  const totalsAt = async (depth) => {
    const states = await Promise.all(
      range(20).map(async (seed) => (await begin('derelict', { depth }, `${seed}`)).state),
    );
    const vaults = states.map(({ rooms, vault, party }) => ({
      danger: ratingOf(rooms[vault].monsters, party),
      scrap: rooms[vault].scrap,
    }));
    return [sumOf(vaults, ({ danger }) => danger), sumOf(vaults, ({ scrap }) => scrap)];
  };
  const [shallow, deep] = [await totalsAt('2'), await totalsAt('8')];
  expect(deep.map((total, index) => total > shallow[index] * 2)).toEqual([true, true]);
});

test("matched to the team, a room's danger is what was set for it, at any depth", async () => {
  const states = await Promise.all(
    range(12).map(async (seed) => (await begin('derelict', { depth: '10', scaling: 'team' }, `${seed}`)).state),
  );
  const errors = states.flatMap(({ rooms, party }) =>
    rooms
      .filter(({ status, matchTo }) => status === 'peeked' && matchTo)
      .map((room) => ratingOf(room.monsters, party) / room.matchTo),
  );
  expect([errors.length > 5, errors.filter((ratio) => ratio < 0.7 || ratio > 1.5)]).toEqual([true, []]);
});

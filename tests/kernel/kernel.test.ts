import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findReach, findRoute } from '../../src/kernel/grid-search';
import { canonicalJson, hashOf } from '../../src/kernel/hash';
import { range } from '../../src/kernel/lists';
import { appended, entriesOf, logOf } from '../../src/kernel/log';
import { Random } from '../../src/kernel/random';

describe('a random stream', () => {
  test('goes on from its saved state as if never stopped', () => {
    const original = Random.fromSeed('a');
    range(5).forEach(() => original.next());
    const resumed = new Random(JSON.parse(JSON.stringify(original.state)));
    expect(range(20).map(() => resumed.next())).toEqual(range(20).map(() => original.next()));
  });

  test('draws nothing for a sure thing', () => {
    const random = Random.fromSeed('a');
    expect([random.chance(0), random.chance(100)]).toEqual([false, true]);
    expect(random.state).toEqual(Random.fromSeed('a').state);
  });

  test('reaches both ends of a range and nothing beyond', () => {
    const random = Random.fromSeed('a');
    expect(new Set(range(200).map(() => random.between(2, 5)))).toEqual(new Set([2, 3, 4, 5]));
  });
});

describe('the hash', () => {
  test('ignores the order of keys, but not of lists', () => {
    expect(hashOf({ a: 1, b: [1, 2] })).toBe(hashOf({ b: [1, 2], a: 1 }));
    expect(hashOf([1, 2])).not.toBe(hashOf([2, 1]));
  });

  test.each([NaN, Infinity, -0, undefined, new Map()])('refuses %s, which JSON would change', (value) => {
    expect(() => canonicalJson({ nested: [value] })).toThrow('Not plain JSON');
  });
});

test('adding to a log leaves the earlier log as it was', () => {
  const before = logOf(['a', 'b']);
  const after = appended(before, 'c');
  expect([entriesOf(before), entriesOf(after), entriesOf(after, 2)]).toEqual([['a', 'b'], ['a', 'b', 'c'], ['c']]);
});

describe('the grid search', () => {
  const [width, height] = [7, 5];
  const apart = (a, b) => Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const cell = fc.nat(width * height - 1);
  const terrain = fc.array(fc.constantFrom(0, 1, 1, 1, 2, 14), {
    minLength: width * height,
    maxLength: width * height,
  });

  function costsByBruteForce(costs, start) {
    const best = costs.map((_, index) => (index === start ? 0 : Infinity));
    for (const _ of costs) {
      for (const to of costs.keys()) {
        for (const from of costs.keys()) {
          if (costs[to] > 0 && apart(from, to) === 1) best[to] = Math.min(best[to], best[from] + costs[to]);
        }
      }
    }
    return best;
  }

  test('agrees with brute force on routes and reach', () => {
    const property = fc.property(terrain, cell, cell, (costs, start, end) => {
      const grid = { width, height, stepCost: (_, to) => costs[to] };
      const best = costsByBruteForce(costs, start);
      const route = findRoute(grid, start, { isMet: (at) => at === end, estimate: (at) => apart(at, end) });
      expect(route?.reduce((sum, at) => sum + costs[at], 0) ?? Infinity).toBe(best[end]);
      expect((route ?? []).filter((at, index) => apart(at, route[index - 1] ?? start) !== 1)).toEqual([]);
      expect(findReach(grid, start, 4)).toEqual(new Map([...best.entries()].filter(([, cost]) => cost <= 4)));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

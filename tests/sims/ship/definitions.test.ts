// What the types cannot hold: that the systems' definitions do not get in each other's way.
import { expect, test } from 'vitest';
import { GENERAL_COMMANDS } from '../../../src/sims/ship/schema';
import { ALL_SYSTEMS } from '../../../src/sims/ship/systems/all';
import { kindsOf } from '../../../src/sims/ship/systems/define';
import { SYSTEMS } from '../../../src/sims/ship/systems/list';

const repeats = (list) => list.filter((item, index) => list.indexOf(item) !== index);

test.each(['name', 'letter', 'place'])('no two systems have the same %s', (fact) => {
  expect(repeats(Object.values(SYSTEMS).map((facts) => facts[fact]))).toEqual([]);
});

test('each kind of command has one owner', () => {
  const commands = [...GENERAL_COMMANDS, ...ALL_SYSTEMS.flatMap(({ orders }) => orders?.commands ?? [])];
  expect(repeats(kindsOf(commands))).toEqual([]);
});

test('no two systems claim the same turn', () => {
  const turnsIn = (table, parts) =>
    Object.entries(parts).flatMap(([part, claims]) => Object.keys(claims).map((turn) => `${table}.${part} ${turn}`));
  const turns = ALL_SYSTEMS.flatMap(({ presets, stances, posts }) => [
    ...turnsIn('presets', presets),
    ...turnsIn('stances', stances),
    ...turnsIn('crew', { posts }),
  ]);
  expect(repeats(turns)).toEqual([]);
});

test.each(ALL_SYSTEMS)('the figures of $id fit its bars', ({ id, recharge, sale, presets, stances, vitalBars }) => {
  const { mostBars, needsPower } = SYSTEMS[id];
  expect(recharge?.effectSeconds?.length ?? mostBars + 1).toBe(mostBars + 1);
  expect(sale?.bars ?? 1).toBeLessThanOrEqual(mostBars);
  const claims = [...Object.values(presets), ...Object.values(stances)].flatMap(Object.keys);
  // A captain would never switch on a system that makes no claim.
  expect(claims.length + vitalBars > 0).toBe(needsPower || id === 'capacitor');
});

import { expect, test } from 'vitest';
import { Random } from '../../../src/kernel/random';
import { choicesOf, send, statusOf, summaryOf } from '../../../src/kernel/run';
import { battleVeteran } from '../../../src/sims/battle/ai/veteran';
import { arena, BOW, intend, round, tell, unitOf } from './arena';

const shove = (unit, target) => tell(unit, 'ability', { ability: 'shove', target });
const use = (unit, deed, at) => tell(unit, 'use', { deed, at });
const idle = (run, ...ids) => ids.reduce((same, id) => intend(same, id, 'pass'), run);

test('a shove sends a body out of an airlock within two cells, and no further', () => {
  const near = idle(arena('Az.@'), 'z');
  expect(round(near, shove('a', 'z'))).toEqual(['a uses shove', 'z is pushed to 2,0', 'a spaces z', 'z death']);
  expect(statusOf(near)).toBe('victory');
  expect(round(idle(arena('Az..@'), 'z'), shove('a', 'z'))).toEqual(['a uses shove', 'z is pushed to 3,0']);
});

test('a canister hurts both sides, sets off the next, and leaves rough ground', () => {
  const run = idle(arena('A.!!z ..B..', { A: { weapon: BOW }, z: { resists: ['heat'] } }), 'z');
  expect(round(run, use('a', 'burst', [2, 0]), tell('b', 'pass'))).toEqual([
    'a burst 2,0',
    'a hits b for 35',
    'a burst 3,0',
    'a hits z for 17',
  ]);
  expect(summaryOf(run).map[0]).toBe('..~~.');
});

test('a canister bursts when a body is pushed into it, or a blast covers it', () => {
  expect(round(idle(arena('Az!'), 'z'), shove('a', 'z'))).toContain('a hits z for 35');
  const run = idle(arena('A..!z', { A: { items: ['frag_grenade'] } }), 'z');
  expect(round(run, tell('a', 'use_item', { item: 'frag_grenade', at: [2, 0] }))).toContain('a hits z for 35');
});

test('a shut door stops shots, and holds the enemy for its blows', () => {
  const run = arena('A/.z', { z: { weapon: BOW, speed: 2 } }, { rules: { alwaysHit: true, doorBlows: 2 } });
  expect(round(run, use('a', 'shut', [1, 0]))).toEqual(['a shut 1,0', 'z out_of_range']);
  const rounds = [1, 2, 3, 4].flatMap(() => round(run, tell('a', 'pass')));
  expect(rounds).toEqual(['z walks 1 to 2,0', 'z force 1,0', 'z force 1,0', 'z hits a for 10']);
});

test('the player’s side walks through a shut door, and no door shuts on a body', () => {
  const run = idle(arena('A3..z'), 'z');
  round(run, tell('a', 'move', { to: [2, 0] }));
  expect([unitOf(run, 'a').at, summaryOf(run).map]).toEqual([[2, 0], ['.3...']]);
  const late = intend(arena('A/z'), 'z', 'move', { to: [1, 0] });
  expect(round(late, use('a', 'shut', [1, 0]))).toEqual(['z walks 1 to 1,0', 'a target_unreachable']);
});

test('an order to use a thing is refused with the reason', () => {
  const run = arena('A1/!z');
  const orders = [use('a', 'shut', [2, 0]), use('a', 'burst', [1, 0]), use('a', 'force', [1, 0])];
  expect(orders.map((command) => send(run, command))).toEqual([
    'A must be next to the open door.',
    'There is no canister there.',
    'A will not force that.',
  ]);
});

test('the veteran shoves where Auto only strikes, and a bare floor offers no shove', () => {
  const run = arena('Az@');
  expect(unitOf(run, 'a').intent.action).toBe('attack');
  expect(battleVeteran({ summary: summaryOf(run), random: Random.fromSeed('a') })).toEqual([shove('a', 'z')]);
  expect(choicesOf(arena('Az.'))).not.toContainEqual(shove('a', 'z'));
});

test('a file that puts a unit in a thing, or has an unknown mark, is told so', () => {
  expect(() => arena('A!.', { z: { at: [1, 0] } })).toThrow('"z" is in the canister at [1, 0]');
  expect(() => arena('A5z')).toThrow('1 to 4 for a shut door');
});

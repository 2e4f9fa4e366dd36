import { expect, test } from 'vitest';
import { statusOf } from '../../../src/kernel/run';
import { playFor } from '../playing';
import { arena, intend, round, tell, unitOf } from './arena';

const event = (id, when, then) => ({ id, when, then });
const after = (rounds) => ({ kind: 'after_round', round: rounds });
const bring = (...units) => ({ kind: 'reinforcements', units });
const flee = (unit) => ({ kind: 'flee', unit });
const scriptLines = (lines) => lines.filter((line) => /script|arrive|fled/.test(line));

test('each trigger fires once, at the end of its round, in the order written', () => {
  const script = [
    event('lost', { kind: 'units_lost', side: 'enemy', count: 1 }, bring('b')),
    event('hurt', { kind: 'damage_taken', unit: 'z', amount: 10 }, flee('x')),
    event('killed', { kind: 'unit_killed', unit: 'z' }, flee('x')),
    event('timed', after(1), bring('c')),
  ];
  const run = arena('Az#BC#x#y', { z: { health: 20 } }, { script });
  expect([1, 2, 3].map(() => scriptLines(round(run)))).toEqual([
    ['script hurt', 'x unit_fled', 'script timed', 'c arrive at 4,0'],
    ['script lost', 'b arrive at 3,0', 'script killed'],
    [],
  ]);
});

test('an arrival takes the nearest free cell, or waits for one', () => {
  const script = [event('help', after(1), bring('b'))];
  expect(scriptLines(round(arena('.Az', { B: { at: [1, 0] } }, { script })))).toEqual([
    'script help',
    'b arrive at 0,0',
  ]);
  const full = arena('Azy', { B: { at: [0, 0] }, z: { health: 20 } }, { script });
  expect([scriptLines(round(full)), unitOf(full, 'b').status, scriptLines(round(full))]).toEqual([
    ['script help'],
    'pending',
    ['b arrive at 1,0'],
  ]);
});

test('a decided battle runs no script, and pending units keep no side alive', () => {
  const run = arena('BAz', { A: { health: 5 } }, { script: [event('help', after(1), bring('b'))] });
  expect([scriptLines(round(run)), statusOf(run)]).toEqual([[], 'defeat']);
});

test('a script that empties a side ends the battle in that round', () => {
  const run = intend(arena('Az', {}, { script: [event('run', after(1), flee('z'))] }), 'z', 'pass');
  round(run, tell('a', 'pass'));
  expect(statusOf(run)).toBe('victory');
});

test('a timed event still to come holds off a draw', () => {
  expect(playFor(arena('A#z', {}, { script: [event('late', after(50), flee('z'))] }), 100).t).toBe(50);
});

import { describe, expect, test } from 'vitest';
import { hashRun, send, statusOf, summaryOf } from '../../../src/kernel/run';
import { previewRound } from '../../../src/sims/battle/preview';
import { order } from '../playing';
import { arena, BOW, intend, round, tell, unitOf } from './arena';

const move = (unit, x, y) => tell(unit, 'move', { to: [x, y] });
const approach = (unit) => tell(unit, 'approach', { target: 'z' });
const still = (drawing, designs) => intend(arena(drawing, designs), 'z', 'pass');
const SMALL = { size: 'small' };

describe('bodies', () => {
  test('four small allies share a cell, and a fifth, a medium or an enemy cannot join them', () => {
    const stack = (count) =>
      Object.fromEntries(['B', 'C', 'D', 'E'].slice(0, count).map((id) => [id, { ...SMALL, at: [1, 0] }]));
    expect(send(arena('A...z', { A: SMALL, ...stack(3) }), move('a', 1, 0))).toBeNull();
    expect(send(arena('A...z', { A: SMALL, ...stack(4) }), move('a', 1, 0))).toContain('cannot get there');
    expect(send(arena('A...z', stack(1)), move('a', 1, 0))).toContain('cannot get there');
    expect(send(arena('Az', { A: SMALL, z: SMALL }), move('a', 1, 0))).toContain('cannot get there');
  });

  test('a large body passes a gap of four, and not of three', () => {
    const gap = (third) =>
      arena(`A......z... ........... ........... ....${third}...... ....#......`, { z: { size: 'large', speed: 12 } });
    expect(round(gap('.'), tell('a', 'pass'))).toEqual(['z walks 6 to 1,0']);
    expect(round(gap('#'), tell('a', 'pass'))).toEqual([]);
  });

  test('a large body is reached at its nearest cell', () => {
    expect(round(still('.z... ..... ..... A....', { z: { size: 'large' } }))).toEqual(['a hits z for 10']);
  });

  test('units with no place form up on their own side, shooters behind', () => {
    const units = [
      ['a', 'player'],
      ['b', 'player', BOW],
      ['c', 'player'],
      ['z', 'enemy'],
    ].map(([id, side, weapon]) => ({ id, side, stats: { health: 1 }, ...(weapon && { weapon }) }));
    const summary = summaryOf(arena('.', {}, { units, map: undefined }));
    expect([summary.map.length, summary.map[0].length, ...summary.units.map(({ at }) => at)]).toEqual([
      7,
      11,
      [1, 3],
      [0, 3],
      [1, 2],
      [9, 3],
    ]);
  });
});

describe('routes', () => {
  test.each([
    [-1, 0],
    [0, -1],
    [1, 0],
    [2, 0],
    [0, 3],
    [99, 99],
  ])('a move to %i,%i is refused, and changes nothing', (x, y) => {
    const run = arena('A#.z .... .... ....');
    const before = hashRun(run);
    expect([send(run, move('a', x, y)), hashRun(run)]).toEqual([
      'A cannot get there: 2 cells a round, by an open way.',
      before,
    ]);
  });

  test('do not wrap round the edge', () => {
    expect(send(arena('z..A ....'), move('a', 0, 1))).toContain('cannot get there');
  });

  test('go round allies', () => {
    expect(round(still('AB.z ....', { A: { speed: 8 } }), approach('a'), tell('b', 'pass'))).toEqual([
      'a walks 4 to 3,1',
    ]);
  });

  test('close in as far as they can when others block every way, and report when they cannot', () => {
    const run = still('A.Bz');
    expect(round(run, approach('a'), tell('b', 'pass'))).toEqual(['a walks 1 to 1,0']);
    expect(round(intend(run, 'z', 'pass'), approach('a'), tell('b', 'pass'))).toEqual(['a target_unreachable']);
  });

  test('pay 2 for rough ground, but one cell can always be entered', () => {
    expect(round(still('A~...z', { A: { speed: 6 } }))).toEqual(['a walks 2 to 2,0']);
    expect(round(still('A~~..z', { A: { speed: 2 } }), move('a', 1, 0))).toEqual(['a walks 1 to 1,0']);
  });

  test('give a cell that two want to the faster', () => {
    expect(round(still('A.B.z', { B: { speed: 5 } }), move('a', 1, 0), move('b', 1, 0))).toEqual([
      'b walks 1 to 1,0',
      'a target_unreachable',
    ]);
  });

  test('are found as the move is made, to where a faster target now stands', () => {
    const run = intend(arena('A.z ... ...', { z: { speed: 8 } }), 'z', 'move', { to: [0, 2] });
    expect(round(run, approach('a'))).toEqual(['z walks 4 to 0,2', 'a walks 1 to 0,1']);
  });

  test('take a group along in its formation, at the pace of the slowest', () => {
    const run = still('.A......z B........', { A: { speed: 10 } });
    expect(round(run, { kind: 'move_group', units: ['a', 'b'], to: [6, 0] })).toEqual([
      'a walks 2 to 3,0',
      'b walks 2 to 2,1',
    ]);
  });
});

describe('a target that moves or dies first', () => {
  const attack = tell('a', 'attack', { target: 'z' });

  test('takes a parting blow at half, and is then too far', () => {
    expect(round(intend(arena('Az..'), 'z', 'move', { to: [3, 0] }), attack)).toEqual([
      'a hits z for 5 parting',
      'z walks 2 to 3,0',
      'a too_far_for_melee',
    ]);
  });

  test('takes none from someone who was not after it', () => {
    expect(round(intend(arena('Az..'), 'z', 'move', { to: [3, 0] }), tell('a', 'pass'))).toEqual(['z walks 2 to 3,0']);
  });

  test('takes one from someone who has just caught up, and a kill stops the move', () => {
    const run = intend(arena('A.z..', { A: { speed: 6 }, z: { health: 5 } }), 'z', 'move', { to: [4, 0] });
    expect(round(run, approach('a'))).toEqual(['a walks 1 to 1,0', 'a hits z for 5 parting', 'z death']);
    expect(unitOf(run, 'z').at).toEqual([2, 0]);
  });

  test('leaves a shooter to try another', () => {
    const run = intend(intend(arena('y.A....z..', { A: { weapon: BOW } }), 'z', 'move', { to: [9, 0] }), 'y', 'pass');
    expect(round(run, attack)).toEqual(['z walks 2 to 9,0', 'a out_of_range', 'a hits y for 10']);
  });

  test('is not struck again once dead', () => {
    const run = intend(arena('AzB..y', { B: { speed: 9 }, z: { health: 5 } }), 'y', 'pass');
    expect(round(run, attack, tell('b', 'attack', { target: 'z' }))).toEqual(['b hits z for 12 flanked', 'z death']);
  });

  test('is foreseen by the preview', () => {
    const summary = summaryOf(arena('..Az'));
    expect(previewRound(summary, new Map([['a', move('a', 0, 0)]])).get('a')).toMatchObject({
      path: [
        [1, 0],
        [0, 0],
      ],
      partingBlows: [{ unit: 'z', damage: [5, 5] }],
    });
  });
});

test.each([
  ['A.#.z', 'a out_of_range'],
  ['A.B.z', 'a hits z for 10'],
  ['A# #z', 'a out_of_range'],
  ['A. #z', 'a hits z for 10'],
])('sight across %s: %s', (drawing, line) => {
  const run = still(drawing, { A: { weapon: BOW, speed: 9 } });
  if (drawing.includes('B')) order(run, tell('b', 'pass'));
  expect(round(run, tell('a', 'attack', { target: 'z' }))).toEqual([line]);
});

test('flight is from the own edge, and the unit keeps running until it is there', () => {
  const run = still('..A......z');
  expect([round(run, tell('a', 'flee')), round(intend(run, 'z', 'pass')), statusOf(run)]).toEqual([
    ['a walks 2 to 0,0'],
    ['a unit_fled'],
    'fled',
  ]);
});

test.each([
  [tell('z', 'pass'), 'Z is not yours to command.'],
  [tell('constructor', 'pass'), 'Nobody here is called "constructor".'],
  [tell('a', 'attack', { target: 'a' }), 'A is on your side.'],
  [tell('a', 'use_item', { item: 'stim' }), 'A carries nothing called "stim".'],
  [tell('a', 'ability', { ability: 'arc_storm', at: [9, 0] }), 'Arc Storm reaches 4 cells, in a line of sight.'],
])('%j is refused', (command, reason) => {
  expect(send(arena('A........z', { A: { abilities: ['arc_storm'] } }), command)).toBe(reason);
});

test('an order can be changed or taken back until the round ends', () => {
  const run = order(still('Az'), tell('a', 'defend'), tell('a', 'pass'), { kind: 'cancel_order', unit: 'a' });
  expect(round(run)).toEqual(['a hits z for 10']);
});

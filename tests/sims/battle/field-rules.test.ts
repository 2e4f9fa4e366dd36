import { describe, expect, test } from 'vitest';
import { PROLOGUE } from '../../../src/content/prologue-content';
import { range } from '../../../src/kernel/lists';
import { choicesOf, send, statusOf, summaryOf } from '../../../src/kernel/run';
import { order } from '../playing';
import { arena, BOW, intend, round, tell, unitOf } from './arena';

const ABILITIES = PROLOGUE.lineup.units.flatMap(({ abilities }) => abilities);
const knowing = (id, design = {}) => ({
  A: { abilities: [ABILITIES.find((ability) => ability.id === id)], ...design },
});
const cast = (ability, aim = {}) => tell('a', 'ability', { ability, ...aim });
const withRules = (rules) => ({ rules: { alwaysHit: true, ...rules } });
const still = (run) => intend(run, 'z', 'pass');

test('a battalion strikes with the men that it has left, and its hero is captured with the last of them', () => {
  const troops = { name: 'Levy', type: 'light_infantry', training: 80, armament: 75 };
  const run = arena('Az', {
    A: { full: 529, troops, speed: 1 },
    z: { attack: 129, health: 62, troops: { ...troops, training: 100, armament: 100 }, speed: 9 },
  });
  expect(round(run)).toEqual(['z hits a for 12', 'a hits z for 80', 'z death']);
  expect(unitOf(run, 'z').status).toBe('captured');
});

test('a charge is three or more cells straight, and half as hard again', () => {
  const rider = knowing('charge', { speed: 8 });
  expect(round(still(arena('A...z', rider)), cast('charge', { target: 'z' }))).toEqual([
    'a uses charge',
    'a walks 3 to 3,0',
    'a hits z for 15',
  ]);
  expect(
    ['A..z', 'A.#.z', 'A.... ....z'].map((drawing) => send(arena(drawing, rider), cast('charge', { target: 'z' }))),
  ).toEqual(range(3).map(() => 'A charge needs a straight, open run of 3 to 4 cells.'));
});

test('a fire burns for three rounds and spreads, until a storm douses it and halves archery', () => {
  const lit = (rules, seed) => {
    const run = arena('A.z. ....', knowing('start_fire', { weapon: BOW }), withRules(rules), seed);
    return [run, round(still(run), cast('start_fire', { at: [2, 0] }))];
  };
  const burns = (run) => round(still(run), tell('a', 'pass')).includes('z takes 8 burn');
  const [dry, first] = lit({}, 'a');
  expect([first.includes('z takes 8 burn'), burns(dry), burns(dry)]).toEqual([true, true, true]);
  expect(range(20).some((seed) => summaryOf(lit({}, `${seed}`)[0]).fires.length > 1)).toBe(true);
  const [wet] = lit({ storm: [2, 3] }, 'a');
  expect([summaryOf(wet).fires, round(still(wet), tell('a', 'attack', { target: 'z' }))]).toEqual([
    [],
    ['a hits z for 5'],
  ]);
});

test('a duel stuns the loser for two rounds, and either may lose', () => {
  const losers = range(12).map((seed) => {
    const run = arena('Az', knowing('duel'), {}, `${seed}`);
    round(still(run), cast('duel', { target: 'z' }));
    return range(3)
      .map(() => round(run).find((line) => line.endsWith('stunned'))?.[0] ?? '-')
      .join('');
  });
  expect(new Set(losers)).toEqual(new Set(['aa-', 'zz-']));
});

test('a unit hides only in cover, and nobody comes for it until it attacks', () => {
  expect(send(arena('A...z', knowing('hide')), cast('hide'))).toBe('A can hide only in cover.');
  const run = arena('A...z', knowing('hide', { weapon: BOW }), { map: ['+....'] });
  round(still(run), cast('hide'));
  expect(unitOf(run, 'z').intent).toEqual({ action: 'pass' });
  round(run, tell('a', 'attack', { target: 'z' }));
  expect(unitOf(run, 'z').intent).toMatchObject({ target: 'a' });
});

test("an engineer's works build cover, or break a wall", () => {
  const mapAfter = (at) => {
    const run = arena('.A#.z', knowing('works'));
    round(still(run), cast('works', { at }));
    return summaryOf(run).map[0];
  };
  expect([mapAfter([0, 0]), mapAfter([2, 0])]).toEqual(['+.#..', '.....']);
});

describe('fog', () => {
  const foggy = (drawing) => arena(drawing, { y: { conspicuous: true } }, withRules({ fog: 5 }));

  test('hides whoever is more than five cells off, unless they are conspicuous', () => {
    expect(
      summaryOf(foggy('A....xz.y')).units.map(({ id, at, intent }) => [id, at !== null, intent !== null].join()),
    ).toEqual(['y,true,true', 'a,true,true', 'x,true,true', 'z,false,false']);
  });

  test('gives nothing away about where they are', () => {
    const outlook = (run) => [summaryOf(run), choicesOf(run), send(run, tell('a', 'attack', { target: 'z' }))];
    expect(outlook(foggy('A.....z.....y'))).toEqual(outlook(foggy('A......z....y')));
  });
});

test('with placement, the battle waits before round 1 and as each reinforcement arrives', () => {
  const script = [
    { id: 'help', when: { kind: 'after_round', round: 1 }, then: { kind: 'reinforcements', units: ['b'] } },
  ];
  const run = arena('A.......z B........', {}, { ...withRules({ placement: true }), script });
  const place = (unit, to) => ({ kind: 'place', unit, to });
  expect([statusOf(run), send(run, place('a', [3, 0])), send(run, tell('a', 'pass'))]).toEqual([
    'waiting',
    'Place them on one of the marked cells.',
    'Finish placing first.',
  ]);
  round(order(run, place('a', [2, 1]), { kind: 'begin' }), tell('a', 'pass'));
  expect([
    statusOf(run),
    send(run, place('a', [0, 0])),
    send(run, place('b', [2, 1])),
    send(run, place('b', [1, 0])),
  ]).toEqual(['waiting', 'A cannot be placed now.', 'There is no room there.', null]);
});

import { describe, expect, test } from 'vitest';
import { play } from '../../../src/games/play';
import { statusOf, summaryOf } from '../../../src/kernel/run';
import { cellsInReach } from '../../../src/sims/battle/preview';
import { eventsOf, playFor } from '../playing';
import { arena, BOW, intend, round, tell, unitOf } from './arena';

describe('a unit left alone', () => {
  test('does what its shown intent says', () => {
    const run = arena('A....z');
    expect(unitOf(run, 'z').intent).toEqual({ action: 'approach', target: 'a' });
    expect(round(run, tell('a', 'pass'))).toEqual(['z walks 2 to 3,0']);
  });

  test('goes round to flank', () => {
    expect(unitOf(arena('Bz. ... .A.', { A: { speed: 6 } }), 'a').intent).toMatchObject({ action: 'move', to: [2, 0] });
  });

  test('shoots from cover if it can reach some', () => {
    const run = arena('A.....zB .+......', { A: { weapon: { ...BOW, range: 6 }, speed: 4, at: [0, 1] } });
    expect(unitOf(run, 'a').intent).toMatchObject({ action: 'move', to: [1, 1] });
  });

  test('holds formation on the approach', () => {
    expect(
      round(intend(arena('A............z B.............', { A: { speed: 10 } }), 'z', 'pass')).map((line) =>
        line.slice(0, 9),
      ),
    ).toEqual(['a walks 2', 'b walks 2']);
  });

  test('does not plug a doorway that a fighter needs', () => {
    expect(unitOf(arena('..#... .BA..z ..#...', { A: { weapon: BOW } }), 'a').intent).toMatchObject({ action: 'move' });
  });

  test('uses an area ability on a crowd, and not on one', () => {
    const intent = (drawing) => unitOf(arena(drawing, { A: { abilities: ['cleave'] } }), 'a').intent.action;
    expect([intent('zAy'), intent('.Ay')]).toEqual(['ability', 'attack']);
  });
});

describe('draws', () => {
  test('sides that are walled apart draw after twenty rounds', () => {
    const run = playFor(arena('A#z'), 100);
    expect([statusOf(run), run.t]).toEqual(['draw', 20]);
  });

  test('a long walk is no stalemate, even one that leads away at first', () => {
    const lane = (text) => text.padEnd(40, text.at(-1));
    const run = playFor(
      arena(`${lane('A.')} ${'#'.repeat(39)}. ${lane('z.')}`, { A: { speed: 2, attack: 50 }, z: { speed: 2 } }),
      100,
    );
    expect([statusOf(run), run.t > 40]).toEqual(['victory', true]);
  });

  test('round 2,000 is the last', () => {
    const giant = { full: 100_000, attack: 1 };
    expect(playFor(arena('Az', { A: giant, z: giant }), 5000).t).toBe(2000);
  });
});

describe('no trick replaces play', () => {
  const BRUTE = { full: 300, attack: 25, speed: 6 };

  test('a slow decoy does not let an archer win for free', () => {
    const decoy = ({ summary }) => {
      const [runner, , brute] = summary.units;
      const apart = ([x, y]) => Math.abs(x - brute.at[0]) + Math.abs(y - brute.at[1]);
      const [to] =
        runner.status === 'active' ? cellsInReach(summary, runner).toSorted((a, b) => apart(b) - apart(a)) : [];
      return to ? [tell('a', 'move', { to })] : [];
    };
    const run = arena('B.......... ........... ......A.z.. ........... ...........', {
      A: { speed: 2 },
      B: { weapon: { ...BOW, range: 9 } },
      z: BRUTE,
    });
    play(run, { bot: decoy });
    expect([statusOf(run), eventsOf(run, 'hit').some(({ parting }) => parting)]).toEqual(['defeat', true]);
  });

  test('an archer behind a door too narrow for its target gets no free kill', () => {
    const room =
      '..#......... ..#......... ..#..z...... A........... ..#......... ..#......... ..#......... ..#.........';
    const run = play(arena(room, { A: { weapon: BOW }, z: { ...BRUTE, size: 'large' } }), {
      bot: () => [tell('a', 'attack', { target: 'z' })],
    });
    expect(statusOf(run)).toBe('draw');
    expect(summaryOf(run).units[1].health).toBeGreaterThan(270);
  });
});

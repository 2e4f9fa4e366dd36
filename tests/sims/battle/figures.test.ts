import { describe, expect, test } from 'vitest';
import { range } from '../../../src/kernel/lists';
import { send, summaryOf } from '../../../src/kernel/run';
import { partsOf } from '../../../src/sims/crew/sheet';
import { previewRound } from '../../../src/sims/battle/preview';
import { arena, BOW, intend, round, tell, unitOf } from './arena';

const attack = (unit, target) => tell(unit, 'attack', { target });
const blow = (attacker, target = {}) =>
  round(intend(arena('Az', { A: attacker, z: target }), 'z', 'pass'), attack('a', 'z'))[0];

describe('damage', () => {
  test('attack 10 with a +5 weapon and a +3 effect is 18, and the sheet shows how', () => {
    const design = { weapon: { name: 'Cutter', attack: 5 }, effects: [{ stat: 'attack', amount: 3, rounds: 1 }] };
    expect(blow(design)).toBe('a hits z for 18');
    expect(partsOf(unitOf(arena('Az', { A: design }), 'a'), 'attack').map(({ amount }) => amount)).toEqual([10, 5, 3]);
  });

  test.each([
    [20, 5, 10],
    [15, 1, 13],
    [100, 9, 10],
    [100, 30, 10],
    [3, 9, 1],
    [0, 0, 1],
  ])('%i against defense %i is %i', (strength, defense, damage) => {
    expect(blow({ attack: strength }, { defense })).toBe(`a hits z for ${damage}`);
  });

  test("a magic weapon uses its wielder's magic, plus its own bonus", () => {
    expect(blow({ attack: 50, magic: 7, weapon: { type: 'magic', attack: 2 } })).toBe('a hits z for 9');
  });

  test('a resisted type is halved, and a feared one is half as much again', () => {
    const torch = { weapon: { damageType: 'heat' } };
    expect([blow(torch, { resists: ['heat'] }), blow(torch, { fears: ['heat'] })]).toEqual([
      'a hits z for 5',
      'a hits z for 15',
    ]);
  });

  test('defense, flank and defending apply in that order, each rounded down', () => {
    const run = intend(arena('AzB', { A: { attack: 19 }, z: { defense: 2 } }), 'z', 'defend');
    expect(round(run, attack('a', 'z'), tell('b', 'pass'))).toEqual(['z defended', 'a hits z for 9 flanked']);
  });

  test('an ally at the side is no flank', () => {
    expect(round(intend(arena('Az .B'), 'z', 'pass'), attack('a', 'z'), tell('b', 'pass'))).toEqual([
      'a hits z for 10',
    ]);
  });

  test.each([
    ['A.z', '...', 90],
    ['A.z', '..+', 60],
    ['.Az', '..+', 90],
  ])('on %s over %s a shot hits %i% of the time, as previewed', (drawing, ground, percent) => {
    const begin = (seed) => arena(drawing, { A: { weapon: BOW } }, { map: [ground], rules: {} }, `${seed}`);
    const hits = range(500).filter((seed) =>
      round(intend(begin(seed), 'z', 'pass'), attack('a', 'z'))[0].includes('hits'),
    );
    const summary = summaryOf(intend(begin(0), 'z', 'pass'));
    expect(previewRound(summary, new Map([['a', attack('a', 'z')]])).get('a').blows).toMatchObject([
      { hitPercent: percent, damage: [10, 10] },
    ]);
    expect(Math.abs(hits.length / 5 - percent)).toBeLessThan(5);
  });
});

describe('speed', () => {
  test.each([
    [0, 1],
    [3, 1],
    [4, 2],
    [7, 3],
  ])('%i moves %i cells', (speed, cells) => {
    expect(round(intend(arena('A........z', { A: { speed } }), 'z', 'pass'))).toEqual([
      `a walks ${cells} to ${cells},0`,
    ]);
  });

  test('is initiative, with ties going by the unit list, and the dead do nothing', () => {
    expect(round(arena('Az', { z: {}, A: {} }))).toEqual(['z hits a for 10', 'a hits z for 10']);
    expect(round(arena('Az', { z: { health: 5 }, A: { speed: 5 } }))).toEqual(['a hits z for 10', 'z death']);
  });
});

describe('potions', () => {
  const hurt = (health, full = 100) =>
    round(intend(arena('Az', { A: { health, full, items: ['health_potion'] } }), 'z', 'pass'));

  test('are drunk below 20%, and not at it', () => {
    expect([hurt(19), hurt(20)]).toEqual([['a drinks 50 to 69'], ['a hits z for 10']]);
  });

  test('heal only up to full health', () => {
    expect(hurt(5, 40)).toEqual(['a drinks 35 to 40']);
  });

  test('come after the attacks, too late for the dead', () => {
    expect(round(arena('Az', { A: { health: 5, speed: 9, items: ['health_potion'] } }))).toEqual([
      'z hits a for 10',
      'a death',
    ]);
  });
});

test('swapping gear takes the round, and leaves nothing behind', () => {
  const run = arena('Az', { A: { armor: 'work_suit', items: ['scale_vest'] } });
  expect(round(intend(run, 'z', 'pass'), tell('a', 'use_item', { item: 'scale_vest' }))).toEqual(['a item_equipped']);
  expect(unitOf(run, 'a')).toMatchObject({
    health: 100,
    maxHealth: 100,
    armor: { id: 'scale_vest' },
    items: [{ id: 'work_suit' }],
  });
});

describe('abilities and effects', () => {
  const hex = (effect) => ({
    abilities: [{ id: 'hex', range: 9, affects: 'enemies', cooldown: 2, verbs: [{ verb: 'effect', effect }] }],
  });
  const hexed = (drawing, effect, rounds) => {
    const run = intend(arena(drawing, { A: hex(effect) }), 'z', 'pass');
    return [
      round(run, tell('a', 'ability', { ability: 'hex', target: 'z' })),
      ...range(rounds).map(() => round(run, tell('a', 'pass'))),
    ];
  };

  test('poison takes 5% of full health a round', () => {
    expect(hexed('Az', { kind: 'poison', rounds: 2 }, 1)).toEqual([
      ['a uses hex', 'z gains poison', 'z takes 5 poison'],
      ['z hits a for 10', 'z takes 5 poison', 'z loses poison'],
    ]);
  });

  test('stun takes the next action, root the next move, and slow and haste halve and double speed', () => {
    expect(hexed('Az', { kind: 'stun', rounds: 1 }, 2).slice(1)).toEqual([
      ['z stunned', 'z loses stun'],
      ['z hits a for 10'],
    ]);
    expect(hexed('A.....z', { kind: 'root', rounds: 1 }, 1)[1]).toEqual(['z defended', 'z loses root']);
    expect(hexed('A.....z', { kind: 'slow', rounds: 1 }, 1)[1][0]).toBe('z walks 1 to 5,0');
    expect(hexed('A.....z', { kind: 'haste', rounds: 1 }, 1)[1][0]).toBe('z walks 4 to 2,0');
  });

  test('a cooldown runs its rounds', () => {
    const run = arena('Az', { A: hex({ kind: 'slow', rounds: 1 }) });
    const cast = tell('a', 'ability', { ability: 'hex', target: 'z' });
    round(run, cast);
    expect(range(3).map(() => [send(run, cast), round(run, tell('a', 'pass'))][0])).toEqual([
      'Ability is ready in 2 rounds.',
      'Ability is ready in 1 round.',
      null,
    ]);
  });

  test('an area stays where it was aimed, so it can be dodged, and may not spare friends', () => {
    const run = arena('A..z.. ..By..', { A: { magic: 10, weapon: { type: 'magic' }, abilities: ['arc_storm'] } });
    intend(intend(run, 'z', 'move', { to: [5, 0] }), 'y', 'pass');
    expect(round(run, tell('a', 'ability', { ability: 'arc_storm', at: [3, 1] }), tell('b', 'pass'))).toEqual([
      'z walks 2 to 5,0',
      'a uses arc_storm',
      'a hits b for 11',
      'a hits y for 11',
    ]);
  });

  test('a push stops at a wall', () => {
    expect(
      round(
        arena('Az.#', { A: { speed: 9, abilities: ['shield_bash'] } }),
        tell('a', 'ability', { ability: 'shield_bash', target: 'z' }),
      ),
    ).toEqual(['a uses shield_bash', 'a hits z for 5', 'z is pushed to 2,0', 'z gains stun']);
  });

  test('terrain can be changed, but no wall rises under anyone', () => {
    const foam = (to) => {
      const run = intend(arena('A..z', { A: { items: ['hull_foam'] } }), 'z', 'move', { to });
      round(run, tell('a', 'use_item', { item: 'hull_foam', at: [1, 0] }));
      return summaryOf(run).map[0];
    };
    expect([foam([2, 0]), foam([1, 0])]).toEqual(['.#..', '....']);
  });
});

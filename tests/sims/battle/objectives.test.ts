import { describe, expect, test } from 'vitest';
import { MONSTERS, PARTY } from '../../../src/content/ground-content';
import { battleRulebook } from '../../../src/games/scenarios/battle-rulebook';
import { range } from '../../../src/kernel/lists';
import { Random } from '../../../src/kernel/random';
import { hashRun, startRun, statusOf, summaryOf } from '../../../src/kernel/run';
import { fightersAfter } from '../../../src/sims/battle/aftermath';
import { battleSchema, lineupSchema, VAULT_OBJECTIVES } from '../../../src/sims/battle/schema';
import { vaultLineup } from '../../../src/sims/battle/setup/vault';
import { eventsOf, playFor } from '../playing';
import { arena, intend, round, tell, unitOf } from './arena';
import { battleFaults } from './invariants';

const objectiveOf = (run) => summaryOf(run).objective;
const ending = (run) => [
  statusOf(playFor(run, 200)),
  run.t,
  eventsOf(run, 'objective_met').length,
  eventsOf(run, 'objective_failed').length,
];
const core = (at, rounds = 20) => ({ objective: { kind: 'core', at, rounds } });

describe('the core', () => {
  test('is fetched on Auto, slows its carrier, and wins at the exit with the enemy unbeaten', () => {
    const run = arena('A....#z', {}, core([3, 0]));
    round(run);
    expect(objectiveOf(run)).toMatchObject({ carrier: 'a', progress: 'A has it', roundsLeft: 19 });
    expect(round(run)).toContain('a walks 1 to 1,0');
    expect(ending(run)).toEqual(['victory', 3, 1, 0]);
    expect(fightersAfter(run.state, 'player')[0].effects).toEqual([]);
  });

  test('is not lifted while an enemy is next to it', () => {
    const run = intend(arena('.A.z', {}, core([2, 0])), 'z', 'pass');
    round(run, tell('a', 'pass'));
    expect(objectiveOf(run).carrier).toBeUndefined();
  });

  test('is met if it reaches the exit in the round that the count ends', () => {
    expect(ending(arena('A....#z', {}, core([3, 0], 3)))).toEqual(['victory', 3, 1, 0]);
  });

  test('is lost if it is a round late, and the team gets out', () => {
    const run = arena('A....#z', {}, core([3, 0], 3));
    round(run, tell('a', 'pass'));
    expect([...ending(run), unitOf(run, 'a').status]).toEqual(['fled', 3, 0, 1, 'fled']);
  });

  test.each([
    ['dies', { action: 'attack', target: 'a' }, 100, 'z hits a for 100'],
    ['is pushed out of an airlock', { action: 'ability', ability: 'shove', target: 'a' }, 1, 'z spaces a'],
  ])('is dropped by a carrier who %s, and another brings it out', (_, { action, ...aim }, attack, line) => {
    const run = arena('....@. B...A. ....z.', { B: { attack: 100 }, z: { attack } }, core([5, 1]));
    round(intend(run, 'z', 'pass'), tell('a', 'pass'), tell('b', 'pass'));
    expect(round(intend(run, 'z', action, aim), tell('a', 'pass'), tell('b', 'pass'))).toContain(line);
    expect(objectiveOf(run)).toMatchObject({ at: [4, 1] });
    expect(objectiveOf(run).carrier).toBeUndefined();
    Object.assign(run.state.units.find(({ id }) => id === 'z').stats, { attack: 1 });
    expect(ending(run)).toEqual(['victory', expect.any(Number), 1, 0]);
    expect(objectiveOf(run).carrier).toBe('b');
  });
});

test('a round at the console counts only with no enemy next to it, and it is given up once too few are left', () => {
  const objective = { kind: 'hold', at: [1, 0], needs: 3, rounds: 4 };
  const run = arena('.A..z', {}, { objective });
  round(run);
  expect(objectiveOf(run).held).toBe(0);
  round(intend(run, 'z', 'pass'), tell('a', 'attack', { target: 'z' }));
  expect(ending(run)).toEqual(['fled', 2, 0, 1]);
  expect(ending(arena('.A.#z', {}, { objective }))).toEqual(['victory', 3, 1, 0]);
});

describe('a survivor', () => {
  const extras = { objective: { kind: 'rescue', unit: 's', rounds: 5 } };

  test('walks to the exit, and is not handed back as one of the team', () => {
    const run = arena('....S#z ..A..##', {}, extras);
    expect(ending(run)).toEqual(['victory', 2, 1, 0]);
    expect(fightersAfter(run.state, 'player').map(({ id }) => id)).toEqual(['a']);
  });

  test('draws the enemy past a nearer target, and dying ends it', () => {
    const run = arena('A..z....S', { S: { health: 1 } }, extras);
    expect(unitOf(run, 'z').intent).toMatchObject({ target: 's' });
    expect(ending(run)).toEqual(['fled', expect.any(Number), 0, 1]);
    expect(unitOf(run, 's').status).toBe('dead');
  });

  test('who is walled in is left when the count ends', () => {
    const wall = { id: 'wall', name: 'Wall', range: 3, cooldown: 1, verbs: [{ verb: 'terrain', to: 'wall' }] };
    const run = arena('A..S#z', { A: { abilities: [wall] } }, extras);
    round(run, tell('a', 'ability', { ability: 'wall', at: [2, 0] }), tell('s', 'pass'));
    expect(run.state.map).toEqual(['..#.#.']);
    expect(ending(run)).toEqual(['fled', 5, 0, 1]);
  });

  test('does not keep a dead team alive', () => {
    const run = intend(arena('....S .Az..', { z: { attack: 100 } }, extras), 'z', 'attack', { target: 'a' });
    round(run, tell('a', 'pass'));
    expect(statusOf(run)).toBe('defeat');
  });
});

test('an egg hatches on time unless it is broken, and only the mother has to die', () => {
  const eggs = [
    { unit: 'e', hatches: 2, into: ['x'] },
    { unit: 'f', hatches: 2, into: ['y'] },
  ];
  const designs = { A: { attack: 50 }, e: { full: 10 }, x: {}, y: {} };
  const run = arena('eAm#f', designs, { objective: { kind: 'brood', unit: 'm', rounds: 5, eggs } });
  expect(round(run, tell('a', 'attack', { target: 'e' }))).toContain('e death');
  expect(round(run)).toEqual(expect.arrayContaining(['f egg_hatched', 'y arrive at 4,0']));
  expect([...ending(run), unitOf(run, 'x').status]).toEqual(['victory', 3, 1, 0, 'pending']);
});

test('getting out takes everyone, and a death ends it', () => {
  const extras = { objective: { kind: 'escape', rounds: 5 } };
  const run = arena('..A.B#z', {}, extras);
  round(run);
  expect([statusOf(run), objectiveOf(run).progress]).toEqual(['turn', '1 of 2 out']);
  expect(ending(run)).toEqual(['victory', 2, 1, 0]);
  expect(ending(arena('..A.zB', { z: { attack: 100 } }, extras))[0]).toBe('fled');
});

test('a team that flees ends it, and one of them who is badly hurt leaves by themselves', () => {
  const run = arena('A....#z', { A: { health: 25 } }, core([3, 0]));
  expect(ending(run)).toEqual(['fled', 1, 0, 1]);
});

test('the veteran shoves an enemy away from the console', () => {
  const run = arena('.Az...@', {}, { objective: { kind: 'hold', at: [1, 0], needs: 1, rounds: 1 } });

  expect(statusOf(playFor(run, 1, run.game.veteran))).toBe('victory');
});

describe.each(VAULT_OBJECTIVES)('a vault with the objective %s', (objective) => {
  const vault = (index) => {
    const party = PARTY.slice(0, 1 + (index % 4));
    const plan = { name: 'Vault', objective, depth: 1 + (index % 10), party, monsters: MONSTERS };
    const lineup = lineupSchema.parse(vaultLineup(plan, Random.fromSeed(`${index}`)));
    return startRun({ ...battleRulebook, setup: { lineup } }, `${index}`);
  };

  test('has everyone in a sound place, and ends within a short count', () => {
    for (const run of range(12).map(vault)) {
      expect(battleFaults(summaryOf(run))).toEqual([]);
      expect(run.state.units.filter(({ called }) => called)).toEqual([]);
      expect(objectiveOf(run).rounds).toBeLessThanOrEqual(9);
      const [outcome, rounds, met] = ending(run);
      expect([rounds <= objectiveOf(run).rounds, met]).toEqual([true, Number(outcome === 'victory')]);
      expect(battleFaults(summaryOf(run))).toEqual([]);
    }
  });

  test('plays on the same from a save in the middle', () => {
    const [whole, saved] = [playFor(vault(3), 3), playFor(vault(3), 3)];
    saved.state = battleSchema.parse(JSON.parse(JSON.stringify(saved.state)));
    battleRulebook.simulation.checkFit(saved.state);
    expect(statusOf(saved)).toBe('turn');
    expect(hashRun(playFor(saved, 20))).toBe(hashRun(playFor(whole, 20)));
  });
});

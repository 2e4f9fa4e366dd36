import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/kernel/random';
import { send, statusOf, summaryOf } from '../../../src/kernel/run';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { imagine } from '../../../src/sims/ship/forecast/imagine';
import { sightingOf } from '../../../src/sims/ship/forecast/sighting';
import { crewAfter } from '../../../src/sims/ship/state/aftermath';
import { eventsOf, order, playFor } from '../playing';
import { after, enemyAims, expectTwinAfterSaving, gun, power, range, systemOf, target } from './range';

const instead = { medbay: 'clone_bay' };
/** One bomb, which kills everyone in its room in under three seconds. */
const killer = { weapons: [gun({ class: 'bomb', damage: 0, crewDamage: 100 })], missiles: 1, power: { weapons: 4 } };
const namesIn = (crew) => crew.map(({ name }) => name);

/** Ada has just been killed at her station. */
function bereaved({ crew = ['ada human weapons', 'bo human pilot'], bars = 1, enemy = {}, ...rest } = {}) {
  const player = { instead, crew, power: { clone_bay: bars }, ...rest };
  const run = enemyAims(range({ player, enemy: { ...killer, ...enemy } }), 'weapons');
  while (run.state.fallen.length === 0) playFor(run, 1);
  return run;
}

/** Ada has just landed among these, on the other ship. */
function boarding(crew, player = {}, enemy = {}) {
  const powered = { teleporter: 1, clone_bay: 1, weapons: 2, engines: 8 };
  const run = range({
    player: { instead, crew: ['ada wisp teleporter', 'bo human pilot'], power: powered, ...player },
    enemy: { crew, ...enemy },
  });
  after(run, 10);
  return order(run, { kind: 'teleport', room: 'hold_b' });
}

test.each([
  [1, 12],
  [3, 7],
])('with %i bars it returns the dead after %i s, whole and a level less skilled', (bars, seconds) => {
  const run = bereaved({ bars, pasts: [{ skills: { weapons: 900, engines: 100 } }] });
  expect(after(run, seconds - 0.1).player).toMatchObject({ crew: [{ id: 'bo' }], clones: [{ id: 'ada' }] });
  const { crew, fallen } = after(run, 0.2).player;
  expect(crew[1]).toMatchObject({ id: 'ada', health: 100, room: 'clone_bay', destination: 'weapons' });
  expect([crew[1].skills, fallen]).toEqual([{ weapons: 20 }, []]);
});

test('it grows one at a time, and a ship with nobody alive has not lost meanwhile', () => {
  const run = bereaved({ crew: ['ada human weapons', 'bo human weapons'] });
  expect(after(run, 11)).toMatchObject({ ending: null, player: { crew: [] } });
  expect(namesIn(after(run, 2).player.crew)).toEqual(['ada']);
  expect(namesIn(after(run, 12).player.crew)).toEqual(['ada', 'bo']);
});

describe('while it is not working', () => {
  test('the dead keep for a time, and lose none of their growth', () => {
    const run = bereaved();
    after(run, 6);
    expect(after(order(run, power('clone_bay', 0)), 8).player.clones).toMatchObject([{ stepsToLoss: 60 }]);
    expect(after(order(run, power('clone_bay', 1)), 6.1).player.crew).toHaveLength(2);
    expect(eventsOf(run, 'clone_failing')).toHaveLength(1);
  });

  test.each([
    ['unpowered', { power: 0 }],
    ['broken', { power: 0, broken: 3 }],
    ['hacked', { hacked: true }],
  ])('%s for too long, it loses them, and with the last of them the fight', (_, fault) => {
    const run = bereaved({ crew: ['ada human weapons'] });
    Object.assign(systemOf(run.state.player, 'clone_bay'), fault);
    expect(after(run, 8.9).ending).toBeNull();
    expect(after(run, 0.2)).toMatchObject({ ending: 'crew_lost', player: { clones: [], fallen: [{ id: 'ada' }] } });
  });

  test('one who was lost stays lost', () => {
    const run = bereaved({ bars: 0 });
    after(run, 10);
    expect(after(order(run, power('clone_bay', 3)), 8).player).toMatchObject({ clones: [], crew: [{ id: 'bo' }] });
  });
});

test('a preset leaves it a bar while anyone waits, and the veteran gives it one', () => {
  const run = order(bereaved(), { kind: 'preset', preset: 'brace' });
  expect(summaryOf(run).player.power.clone_bay).toBe(1);
  expect(eventsOf(playFor(bereaved({ bars: 0 }), 60 * 18, shipVeteran), 'crew_cloned')).toHaveLength(1);
});

test('one who died aboard the other ship returns at home', () => {
  const run = boarding(['a skarrow hold_b', 'b skarrow hold_b']);
  expect(after(run, 6).player.clones).toMatchObject([{ id: 'ada' }]);
  expect(after(run, 12).player.crew[1]).toMatchObject({ id: 'ada', aboard: 'player' });
});

describe('as the fight ends', () => {
  test('a clone that still waits is finished, even in a broken bay', () => {
    const run = bereaved();
    Object.assign(systemOf(run.state.player, 'clone_bay'), { power: 0, broken: 3 });
    run.state.enemy.hull = 0;
    expect(after(run, 1).player.fallen).toEqual([]);
    expect(crewAfter(run.state)[0]).toMatchObject({ id: 'ada', isAlive: true, wasCloned: true, wasNearDeath: false });
  });

  test('one who dies with the other ship is cloned, and one who is left behind is not', () => {
    const blown = order(boarding(['a human pilot'], { weapons: [gun()] }, { hull: 1 }), target('shields'));
    after(blown, 3);
    const left = order(boarding(['a human pilot']), { kind: 'jump' });
    expect([blown, left].map(({ state }) => crewAfter(state)[0].isAlive)).toEqual([true, false]);
  });
});

describe("the enemy's", () => {
  function emptied(sensors) {
    const run = range({
      player: { ...killer, bars: { sensors }, crew: ['ada human pilot'] },
      enemy: { instead, without: ['cloak'], reactor: 1, crew: ['a human pilot'] },
      captain: 'brawler',
    });
    after(order(run, target('pilot')), 4);
    return run;
  }

  test('keeps them in the fight, for their captain powers it', () => {
    const run = emptied(2);
    expect(summaryOf(run).enemy).toMatchObject({ crew: [], clones: [{ name: 'a' }] });
    expect(after(run, 16).enemy.crew).toHaveLength(1);
  });

  test('must be stopped before the ship can be taken', () => {
    const run = order(emptied(2), power('hacking', 3));
    expect(send(run, { kind: 'hack', system: 'clone_bay' })).toBeNull();
    after(run, 10);
    expect([statusOf(run), run.state.ending]).toEqual(['victory', 'crew_lost']);
  });

  test('shows who waits only to Sensors that show crew', () => {
    expect(summaryOf(emptied(1)).enemy.clones).toBeNull();
  });

  test('is in the forecast, as is our own', () => {
    for (const run of [emptied(2), bereaved()]) {
      const { fight } = imagine(sightingOf(run.state, run.game.setup), Random.fromSeed('guess'));
      const waiting = ({ fallen }) => fallen.map(({ id, clone }) => [id, clone?.growth]);
      expect(waiting(fight)).toEqual(waiting(run.state));
    }
  });
});

test('a save with a clone half grown plays on the same', () => {
  const run = bereaved();
  after(run, 5);
  expectTwinAfterSaving(run, 8);
  expect(eventsOf(run, 'crew_cloned')).toHaveLength(1);
});

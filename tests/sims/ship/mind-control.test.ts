import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/kernel/random';
import { send, statusOf, step, summaryOf } from '../../../src/kernel/run';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { imagine } from '../../../src/sims/ship/forecast/imagine';
import { sightingOf } from '../../../src/sims/ship/forecast/sighting';
import { eventsOf, order, playFor } from '../playing';
import { after, expectTwinAfterSaving, gun, move, power, range, systemOf, target } from './range';

const fitted = { instead: { hacking: 'mind_control' } };
const turn = (crew) => ({ kind: 'control_mind', crew });
const memberOf = (ship, name) => ship.crew.find((member) => member.name === name);

/** Our Mind control has just become ready. */
function ready(crew, { player = {}, enemy = {}, bars = 1, captain = null } = {}) {
  const powered = { mind_control: bars, teleporter: 1, weapons: 2 };
  const run = range({
    player: { ...fitted, crew: ['ada human pilot'], power: powered, ...player },
    enemy: { crew, ...enemy },
    captain,
  });
  after(run, 10);
  return run;
}

/** Their captain has just turned Ada, who is at the helm unless `crew` says otherwise. */
function besieged(crew = ['ada human pilot', 'bo human drones'], player = {}) {
  const run = range({ player: { crew, ...player }, enemy: fitted, captain: 'brawler' });
  while (eventsOf(run, 'mind_controlled').length === 0) playFor(run, 30);
  return run;
}

test.each([
  [1, 14],
  [3, 28],
])('with %i bars it holds for %i s', (bars, seconds) => {
  const run = order(ready(['a human pilot'], { bars }), turn('enemy_a'));
  expect(after(run, seconds - 0.1).enemy.crew[0].controlled).toBe(true);
  expect(after(run, 0.2).enemy.crew[0]).toMatchObject({ controlled: false, destination: 'pilot' });
  expect(send(run, turn('enemy_a'))).toBe('Mind control needs 20 s more to recharge.');
});

test('they stop manning, wreck their room, and go on to the next', () => {
  const run = order(ready(['a human pilot'], { enemy: { bars: { pilot: 1 } } }), turn('enemy_a'));
  expect(systemOf(after(run, 0.2).enemy, 'pilot').manning).toBe(0);
  const { enemy } = after(run, 12);
  expect(systemOf(enemy, 'pilot').broken).toBe(1);
  expect(enemy.crew[0].destination).not.toBe('pilot');
});

test('they fight their shipmates, who fight back but do not finish them', () => {
  const run = order(ready(['a human weapons', 'b cairn weapons'], { bars: 3 }), turn('enemy_a'));
  const { enemy } = after(run, 25);
  expect(memberOf(enemy, 'a').health).toBe(25);
  expect(memberOf(enemy, 'b').health).toBeLessThan(50);
});

test('cutting its power lets them go', () => {
  const run = order(ready(['a human pilot']), turn('enemy_a'), power('mind_control', 0));
  expect(after(run, 0.1).enemy.crew[0].controlled).toBe(false);
});

describe('sight', () => {
  test('is needed, and the refusal does not tell the unseen from the absent', () => {
    const run = ready(['a human pilot'], { player: { bars: { sensors: 1 } } });
    expect(send(run, turn('enemy_a'))).toBe('Nobody in sight is called "enemy_a".');
    expect(send(run, turn('enemy_z'))).toBe('Nobody in sight is called "enemy_z".');
    expect(run.game.simulation.choices(run.state, run.game.setup)).not.toContainEqual(turn('enemy_a'));
  });

  test('is kept of their room alone, when Sensors fail', () => {
    const run = order(ready(['a human pilot', 'b human weapons']), turn('enemy_a'));
    systemOf(run.state.player, 'sensors').broken = 3;
    expect(after(run, 1).enemy.crew).toMatchObject([{ name: 'a', controlled: true }]);
  });
});

describe('one of our own', () => {
  test('takes no orders, and leaves the helm empty', () => {
    const run = besieged();
    expect(send(run, move('ada', 'weapons'))).toBe('ada is under their control.');
    const { player } = after(order(run, { kind: 'to_stations' }), 1);
    expect([player.hasPilot, player.crew[0].task]).toEqual([false, 'sabotaging']);
  });

  test('can be freed, which ends their hold, and the veteran does so', () => {
    const run = besieged(undefined, { ...fitted, power: { mind_control: 1 } });
    expect(send(run, turn('bo'))).toBe('bo is not being controlled.');
    const { player, enemy } = summaryOf(playFor(run, 60, shipVeteran));
    expect([player.crew[0].controlled, player.hasPilot]).toEqual([false, true]);
    for (const ship of [player, enemy]) expect(systemOf(ship, 'mind_control').rechargeSteps).toBeGreaterThan(900);
  });

  test('who is the last one has not lost the ship', () => {
    const run = besieged(['ada human pilot']);
    expect(after(run, 29)).toMatchObject({ ending: null, player: { crew: [{ controlled: false }] } });
  });

  test('stays controlled through the Teleporter, and works for whoever controls them on either ship', () => {
    const run = besieged(['ada human teleporter'], { power: { teleporter: 3 } });
    after(run, 2);
    order(run, { kind: 'teleport', room: 'engines' });
    expect(after(run, 0.5).player.crew[0]).toMatchObject({ aboard: 'enemy', controlled: true, task: 'manning' });
    systemOf(run.state.player, 'teleporter').rechargeSteps = 0;
    order(run, { kind: 'recall_boarders' });
    expect(after(run, 0.5).player.crew[0]).toMatchObject({ aboard: 'player', controlled: true, task: 'sabotaging' });
  });
});

test('killing them ends the effect, and their clone is their own', () => {
  const bomb = gun({ class: 'bomb', damage: 0, crewDamage: 100 });
  const enemy = { instead: { medbay: 'clone_bay' }, power: { clone_bay: 3 } };
  const run = ready(['a human pilot'], { player: { weapons: [bomb], missiles: 1 }, enemy, bars: 3 });
  order(run, turn('enemy_a'), target('pilot'));
  expect(systemOf(after(run, 3).player, 'mind_control').effectSteps).toBe(0);
  expect(after(run, 7).enemy.crew).toMatchObject([{ controlled: false }]);
});

test('a surrender that is accepted lets everyone go', () => {
  const run = order(ready(['a human pilot'], { captain: 'volley_gunner' }), turn('enemy_a'));
  run.state.enemy.hull = 1;
  step(run);
  expect(summaryOf(run)).toMatchObject({ surrenderOffered: true, enemy: { crew: [{ controlled: true }] } });
  order(run, { kind: 'answer_surrender', accept: true });
  expect([statusOf(run), summaryOf(run).enemy.crew[0].controlled]).toEqual(['victory', false]);
});

test('the forecast keeps a mind controlled, even with no Sensors to see what does it', () => {
  const blind = besieged(undefined, { without: ['sensors'] });
  for (const run of [blind, order(ready(['a human pilot']), turn('enemy_a'))]) {
    const { fight } = imagine(sightingOf(run.state, run.game.setup), Random.fromSeed('guess'));
    const [victim] = fight.crew.filter(({ isControlled }) => isControlled);
    expect(systemOf(fight[victim.side === 'player' ? 'enemy' : 'player'], 'mind_control').effect).not.toBeNull();
  }
});

test('a save with a mind controlled plays on the same', () => {
  const run = order(ready(['a human pilot']), turn('enemy_a'));
  after(run, 5);
  expectTwinAfterSaving(run, 10);
  expect(eventsOf(run, 'mind_freed')).toHaveLength(1);
});

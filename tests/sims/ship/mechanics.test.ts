// What the weapons and drones that are out of the ordinary do.
import { describe, expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { sumOf } from '../../../src/kernel/lists';
import { send, summaryOf } from '../../../src/kernel/run';
import { planDrones } from '../../../src/sims/ship/ai/drones';
import { VETERAN } from '../../../src/sims/ship/ai/styles';
import { deckOf } from '../../../src/sims/ship/state/deck';
import { expectedEffect } from '../../../src/sims/ship/view/expected-effect';
import { oddsOfHits, volleyHits } from '../../../src/sims/ship/view/preview';
import { eventsOf, order } from '../playing';
import { after, enemyAims, gun, hold, move, power, range, roomOf, systemOf, target } from './range';

const armed = (weapon, enemy = {}) => range({ player: { weapons: [gun(weapon)], power: { weapons: 4 } }, enemy });
const roomsHit = (run) => eventsOf(run, 'hull_hit').map(({ room }) => room);

/** Fires the weapon once, and waits until just after it has landed. */
function fired(weapon, enemy = {}, aim = target('engines')) {
  const run = order(armed(weapon, enemy), aim, hold());
  after(run, 1);
  order(run, { kind: 'volley' }, power('weapons', 0));
  after(run, weapon.class === 'missile' ? 3.2 : 1.7);
  return run;
}

describe('a weapon', () => {
  test('that loads singly fires what is ready, and keeps the rest of its charge', () => {
    const run = order(armed({ shots: 4, charge: 16, loadsSingly: true }), target('engines'), hold());
    after(run, 0.5);
    expect(send(run, { kind: 'volley' })).toBe('No weapon is charged yet.');
    after(run, 2);
    expect(summaryOf(order(run, { kind: 'volley' })).player.weapons[0].charge).toBe(0.125);
    expect(after(run, 2).enemy.hull).toBe(28);
  });

  test('that winds up fires sooner each time, up to its limit, and starts over once drained', () => {
    const run = order(armed({ charge: 10, windUp: { percent: 20, times: 2 } }), target('hold_a'));
    after(run, 9.1);
    const times = eventsOf(run, 'shot_fired').map(({ t }) => t);
    expect(times.map((t, index) => t - (times[index - 1] ?? 0))).toEqual([150, 120, 90, 90, 90]);
    expect(after(order(run, power('weapons', 0)), 3).player.weapons[0].windUps).toBe(0);
  });

  test('that chains breaks a bar in each room, and takes hull once', () => {
    const { enemy } = summaryOf(fired({ chain: 2 }));
    expect([enemy.hull, enemy.systems.filter(({ broken }) => broken === 1).length]).toEqual([29, 3]);
  });

  test('that stuns takes the pilot off the helm until it wears off', () => {
    const run = fired({ damage: 0, stunSeconds: 3 }, { crew: ['a human pilot'] }, target('pilot'));
    expect(systemOf(summaryOf(run).enemy, 'pilot').manning).toBe(0);
    expect(systemOf(after(run, 3).enemy, 'pilot').manning).toBe(10);
  });

  test('that stuns keeps crew from walking away', () => {
    const enemy = { weapons: [gun({ class: 'beam', damage: 0, stunSeconds: 1.5 })], power: { weapons: 2 } };
    const run = enemyAims(range({ enemy }), 'hold_b');
    after(run, 2.1);
    expect(after(order(run, move('idler', 'medbay')), 1).player.crew).toMatchObject([
      { room: 'hold_b', task: 'stunned' },
    ]);
  });

  test('whose fire clings cannot be fought until its time is up', () => {
    const run = fired({ firePercent: 100, clingSeconds: 4 }, { crew: ['a human engines', 'b human engines'] });
    expect(roomOf(after(run, 3.5).enemy, 'engines')).toMatchObject({ fire: 2, isClinging: true });
    expect(roomOf(after(run, 3).enemy, 'engines').fire).toBe(0);
  });

  test('that tracks ignores evasion, and says so', () => {
    const nimble = { power: { engines: 8 }, crew: ['a human pilot'] };
    const run = fired({ shots: 8, tracking: 100 }, nimble, target('hold_a'));
    expect([after(run, 1).enemy.hull, summaryOf(run).player.volley.hitPercent]).toEqual([22, 100]);
  });

  test('that makes its own ammunition spends no missile', () => {
    expect(summaryOf(fired({ class: 'missile', makesOwnAmmo: true }))).toMatchObject({
      player: { missiles: 2 },
      enemy: { hull: 29 },
    });
  });

  test('of ions can take hull, and lock for longer', () => {
    const { enemy } = after(fired({ class: 'ion', hullDamage: 2, lockSeconds: 8 }), 7);
    expect([enemy.hull, systemOf(enemy, 'engines')]).toMatchObject([28, { locked: 1, broken: 0 }]);
  });

  test('that winds up is expected to fire as often as it does at full speed', () => {
    expect(expectedEffect(gun({ charge: 10, shots: 2, windUp: { percent: 20, times: 2 } }))).toMatchObject({
      damage: 2,
      seconds: 3,
    });
  });
});

describe('a beam', () => {
  const beam = { class: 'beam', shots: 3 };

  test('sweeps the line that is drawn, as far as it can reach', () => {
    expect(roomsHit(fired(beam, {}, { ...target('pilot'), to: 'hold_a' }))).toEqual(['pilot', 'shields', 'weapons']);
    expect(roomsHit(fired(beam, {}, { ...target('pilot'), to: 'oxygen' }))).toEqual(['pilot', 'oxygen']);
  });

  test('takes the best line again when it is aimed with no far end', () => {
    const run = order(armed(beam), { ...target('pilot'), to: 'oxygen' }, target('pilot'));
    after(run, 1.7);
    expect(roomsHit(run)).toHaveLength(3);
  });

  test('is all that can be given a far end, which must be a room', () => {
    expect(send(armed({}), { ...target('pilot'), to: 'oxygen' })).toBe('Gun is not a beam, so it has no far end.');
    expect(send(armed(beam), { ...target('pilot'), to: 'attic' })).toBe('The Target has no room called "attic".');
  });

  test('burns off only as many layers as it strips', () => {
    const shielded = { power: { shields: 4 } };
    expect(summaryOf(fired({ ...beam, strips: 1 }, shielded)).enemy).toMatchObject({ shields: 1, hull: 30 });
    expect(summaryOf(fired({ ...beam, strips: 2 }, shielded)).enemy).toMatchObject({ shields: 0, hull: 29 });
  });
});

test('each weapon does the damage foretold, against a layer and a shield drone', () => {
  for (const weapon of SHIP_CONTENT.weapons) {
    const run = armed({ ...weapon, charge: 1 }, { power: { shields: 2, drones: 2 }, drones: ['parasol'] });
    run.state.enemy.drones[0].chargeSteps = 9999;
    const summary = after(order(run, target('hold_a'), hold()), 0.5);
    const told = oddsOfHits(volleyHits(summary, deckOf(run.game.setup.enemy))).damage;
    after(order(run, { kind: 'volley' }), 3.5);
    expect([weapon.id, sumOf(eventsOf(run, 'hull_hit'), ({ damage }) => damage)]).toEqual([weapon.id, told]);
  }
});

describe('a drone', () => {
  const flying = (...drones) => ({ power: { drones: 4 }, drones });
  const gunner = (weapon) => ({ weapons: [gun(weapon)], power: { weapons: 2 } });

  test('boards through shields where its ship aims, and breaks bars', () => {
    const run = range({ player: { ...flying('weevil'), weapons: [gun()] }, enemy: { power: { shields: 8 } } });
    const { player, enemy } = after(order(run, target('engines')), 13);
    expect([player.drones[0].room, systemOf(enemy, 'engines').broken, enemy.hull]).toEqual(['engines', 1, 30]);
  });

  test('that has boarded draws the crew, who smash it, and is then built again', () => {
    const run = range({ player: { crew: ['a human hold_a', 'b human hold_b'] }, enemy: flying('weevil') });
    after(order(run, { kind: 'standing_order', on: true }), 40);
    expect(
      eventsOf(run, 'drone_boarded', 'drone_destroyed')
        .map(({ kind }) => kind)
        .slice(0, 3),
    ).toEqual(['drone_boarded', 'drone_destroyed', 'drone_boarded']);
  });

  test('that hunts knocks out another for a while', () => {
    const sureShot = { ...SHIP_CONTENT.drones.find(({ id }) => id === 'swatter'), hitPercent: 100 };
    const run = range({ player: { ...flying(), carried: { drones: [sureShot] } }, enemy: flying('wasp') });
    expect(after(run, 7.1).enemy.drones).toMatchObject([{ isDown: true, running: false }]);
    expect(after(run, 6).enemy.drones).toMatchObject([{ running: true }]);
  });

  test('that shields stops one missile of two', () => {
    const run = range({ player: flying('parasol'), enemy: gunner({ class: 'missile', shots: 2, charge: 12 }) });
    expect(after(enemyAims(run, 'hold_a'), 10).player.hull).toBe(29);
  });

  test('that patches the hull does so only as hits land, and only so many times', () => {
    const hurt = { ...flying('darner'), carried: { startingHull: 20 } };
    expect(after(range({ player: hurt }), 25).player.hull).toBe(20);
    const run = enemyAims(range({ player: hurt, enemy: gunner({ charge: 22 }) }), 'hold_a');
    expect(after(run, 70).player).toMatchObject({ hull: 18, drones: [{ patchesLeft: 0 }] });
  });

  test('is switched off by a captain when it has nothing to do', () => {
    const run = range({ player: flying('sentry', 'swatter', 'wasp'), enemy: gunner({ class: 'missile' }) });
    const { player: own, enemy: foe, ...rest } = summaryOf(run);
    expect(planDrones({ own, foe, ...rest }, VETERAN)).toEqual([{ kind: 'drone', slot: 1, on: false }]);
  });
});

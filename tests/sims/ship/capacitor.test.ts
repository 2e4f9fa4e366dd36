import { describe, expect, test } from 'vitest';
import { copyRun, deriveStream, refusalOf, summaryOf } from '../../../src/kernel/run';
import { imagine } from '../../../src/sims/ship/forecast/imagine';
import { sightingOf } from '../../../src/sims/ship/forecast/sighting';
import { fightSchema } from '../../../src/sims/ship/schema';
import { eventsOf, order, playFor } from '../playing';
import { after, power, range, systemOf } from './range';

const BURST = { kind: 'burst' };
/** It uses 7 bars, and a burst adds 4. */
const fitted = (reactor) => ({
  instead: { drones: 'capacitor' },
  reactor,
  bars: { capacitor: 2 },
  power: { shields: 2, engines: 4 },
});
const capacitorOf = (run, side = 'player') => systemOf(run.state[side], 'capacitor');
const chargeAfter = (run, seconds) => systemOf(after(run, seconds).player, 'capacitor').charge;

const full = (options = {}) => range({ player: fitted(7), ...options });

function empty(reactor) {
  const run = range({ player: fitted(reactor) });
  capacitorOf(run).charge = 0;
  return run;
}

/** With all four extra bars in Shields. */
const bursting = (options) => order(order(full(options), BURST), power('shields', 6));

test('stores only spare power, and at most three bars of it', () => {
  const stored = [7, 8, 9, 10, 15].map((reactor) => chargeAfter(empty(reactor), 2.25));
  expect(stored).toEqual([0, 0.25, 0.5, 0.75, 0.75].map((share) => expect.closeTo(share)));
});

test('a burst needs some charge, and lasts in proportion to it', () => {
  const run = empty(8);
  expect(refusalOf(playFor(run, 60), BURST)).toMatch(/stored too little/);
  order(playFor(run, 210), BURST);
  expect([after(run, 4.9).player.reactor, after(run, 0.1).player.reactor]).toEqual([12, 8]);
});

describe('a burst that ends while its bars are in use', () => {
  test('takes them from the systems that gained, and the next gives them back', () => {
    const run = order(order(order(full(), BURST), power('weapons', 1)), power('shields', 5));
    expect(after(run, 10).player).toMatchObject({ power: { weapons: 0, shields: 2, engines: 4 }, shields: 1 });
    capacitorOf(run).charge = 1;
    expect(summaryOf(order(run, BURST)).player.power).toMatchObject({ weapons: 1, shields: 5, engines: 4 });
  });

  test('does not cut a cloak short', () => {
    const run = order(order(order(full(), BURST), power('cloak', 3)), { kind: 'cloak' });
    expect(after(run, 11).player).toMatchObject({ cloaked: true, reactor: 7, sparePower: 0, power: { cloak: 3 } });
  });
});

describe('in mid-burst', () => {
  test('a broken bar costs an extra bar, and the last costs the charge', () => {
    const run = bursting();
    capacitorOf(run).broken = 1;
    expect(after(run, 1).player).toMatchObject({ extraPower: 3, power: { shields: 5 } });
    capacitorOf(run).broken = 2;
    expect([chargeAfter(run, 0.1), summaryOf(run).player.power.shields]).toEqual([0, 2]);
  });

  test('ions end it, and leave the charge', () => {
    const run = playFor(bursting(), 299);
    capacitorOf(run).locks = [300, 300];
    expect([chargeAfter(run, 1), summaryOf(run).player.reactor]).toEqual([0.5, 7]);
    expect(refusalOf(run, BURST)).toMatch(/locked by ions/);
  });

  test('a hack ends it, and drains the charge', () => {
    const run = bursting();
    capacitorOf(run).hacked = true;
    expect([chargeAfter(run, 2.5), summaryOf(run).player.reactor]).toEqual([expect.closeTo(0.5), 7]);
  });

  test('a saved fight goes on as it would have', () => {
    const run = playFor(bursting(), 200);
    const saved = { ...copyRun(run), state: fightSchema.parse(JSON.parse(JSON.stringify(run.state))) };
    expect(playFor(saved, 500).state).toEqual(playFor(run, 500).state);
    expect(summaryOf(saved).player.power.shields).toBe(2);
  });
});

test('an ion storm halves the reactor, but not the burst', () => {
  const run = full({ hazard: 'ion_storm' });
  expect([summaryOf(run).player.reactor, after(order(run, BURST), 1).player.reactor]).toEqual([4, 8]);
});

test('a captain leaves power spare to fill it, and uses the burst', () => {
  const run = playFor(range({ enemy: { ...fitted(11), bars: { shields: 2 } }, captain: 'volley_gunner' }), 1140);
  expect(eventsOf(run, 'burst_started')).toHaveLength(2);
  expect(summaryOf(run).enemy.extraPower).toBe(5);
  expect(run.state.enemy.systems.reduce((sum, system) => sum + system.power, 0)).toBe(16);
});

test('without Sensors the forecast knows of a burst, but not what is stored', () => {
  const imagined = (seconds) => {
    const run = range({ player: { without: ['sensors'] }, enemy: fitted(7) });
    Object.assign(capacitorOf(run, 'enemy'), { effect: { steps: seconds * 60, power: 0 } });
    playFor(run, 1);
    return imagine(sightingOf(run.state, run.game.setup), deriveStream(run, 'forecast'));
  };
  const { fight, context } = imagined(9);
  expect([fight.enemy.extraPower, context.setup.enemy.reactor]).toEqual([4, 7]);
  expect(imagined(2).fight).toEqual(fight);
});

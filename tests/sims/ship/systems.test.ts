import { describe, expect, test } from 'vitest';
import { send, summaryOf } from '../../../src/kernel/run';
import { eventsOf, order, playFor } from '../playing';
import { after, enemyAims, gun, move, power, range, roomOf, roomState, systemOf } from './range';

const PILOT = ['ada human pilot'];
const oneShot = (overrides = {}) => ({
  weapons: [gun({ class: 'missile', ...overrides })],
  missiles: 1,
  power: { weapons: 4 },
});

describe('shields', () => {
  const returnTimes = (bars) =>
    eventsOf(playFor(order(playFor(range(), 600), power('shields', bars)), 600), 'shield_restored').map(
      ({ t }) => t - 600,
    );

  test('save no time up, and an odd bar speeds the return', () => {
    expect([returnTimes(4), returnTimes(5)]).toEqual([
      [180, 360],
      [90, 180],
    ]);
  });

  test('restart the timer when a layer is lost', () => {
    const run = enemyAims(
      range({ player: { power: { shields: 2 } }, enemy: { weapons: [gun()], power: { weapons: 4 } } }),
      'medbay',
    );
    playFor(order(run, power('shields', 4)), 400);
    expect(
      eventsOf(run, 'shield_hit', 'shield_restored')
        .slice(0, 2)
        .map(({ t }) => t),
    ).toEqual([150, 330]);
  });
});

describe('engines and pilot', () => {
  test('evasion is gained at a bar a second and lost at once', () => {
    const run = order(range({ player: { crew: PILOT } }), power('engines', 4));
    expect([0.5, 0.5, 1, 5].map((seconds) => after(run, seconds).player.evasion)).toEqual([0, 6, 11, 22]);
    expect(summaryOf(order(run, power('engines', 1))).player.evasion).toBe(6);
  });

  test('an empty helm gives none, but bars give an autopilot and a bonus', () => {
    const evasion = (pilot, crew) =>
      summaryOf(range({ player: { power: { engines: 4, pilot }, crew } })).player.evasion;
    expect([evasion(0), evasion(1), evasion(3), evasion(0, PILOT), evasion(3, PILOT)]).toEqual([0, 8, 16, 22, 32]);
  });

  test('the drive charges in 60 s over its bars, and only with a pilot', () => {
    const run = range({ player: { power: { engines: 4 }, crew: PILOT } });
    expect(send(playFor(run, 899), { kind: 'jump' })).toBe('The jump drive is still charging.');
    expect(eventsOf(order(playFor(run, 1), { kind: 'jump' }), 'fight_ended')).toMatchObject([{ outcome: 'fled' }]);
    expect(after(range({ player: { power: { engines: 4 } } }), 5).player.jumpCharge).toBe(0);
  });
});

test('power that a broken bar sheds returns when it is mended, 12.5 s later', () => {
  const player = { power: { engines: 2 }, bars: { engines: 2 }, crew: ['ada human engines'] };
  const run = enemyAims(range({ player, enemy: oneShot() }), 'engines');
  expect(after(run, 5).player.power.engines).toBe(1);
  expect(send(run, power('engines', 2))).toBe('Engines has 1 broken bar. Send crew to mend it.');
  expect(after(run, 12).player.power.engines).toBe(2);
  const [broken, mended] = eventsOf(run, 'system_damaged', 'system_repaired');
  expect((mended.t - broken.t) / 60).toBeCloseTo(12.5, 0.6);
});

test.each([
  [1, 6],
  [2, 10],
  [3, 19],
])('%i bars of medbay heal %i a second', (medbay, rate) => {
  const run = range({ player: { power: { medbay }, crew: ['ada human medbay'] } });
  run.state.crew[0].health = 10;
  playFor(run, 60);
  expect(run.state.crew[0].health).toBeCloseTo(10 + rate, 0);
});

test.each([
  [0, -1.2],
  [1, 1.2],
  [2, 4.8],
  [3, 8.4],
])('%i bars of oxygen change the air by %d a second', (oxygen, rate) => {
  const run = range({ player: { power: { oxygen } } });
  roomState(run, 'player', 'pilot').air = 50;
  expect(roomState(playFor(run, 60), 'player', 'pilot').air).toBeCloseTo(50 + rate);
});

describe('the cloak', () => {
  const cloaked = (cloak) => order(range({ player: { power: { cloak } } }), { kind: 'cloak' });

  test.each([
    [1, 5],
    [2, 10],
    [3, 15],
  ])('on %i bars gives 60% evasion for %i s, then takes 20 s to recharge', (bars, seconds) => {
    const run = cloaked(bars);
    expect([after(run, seconds - 0.1).player.evasion, after(run, 0.1).player.evasion]).toEqual([60, 0]);
    expect(send(playFor(run, 1199), { kind: 'cloak' })).toBe('Cloak needs 1 s more to recharge.');
    expect(send(playFor(run, 1), { kind: 'cloak' })).toBeNull();
  });

  test('ends, and starts its recharge, when power is pulled', () => {
    const { player } = after(order(playFor(cloaked(2), 60), power('cloak', 1)), 1 / 60);
    expect([player.cloaked, systemOf(player, 'cloak').rechargeSteps]).toEqual([false, 1200]);
  });
});

describe('a hack', () => {
  const hack = (system, enemy, hacking = 3) =>
    order(range({ player: { power: { hacking } }, enemy }), { kind: 'hack', system });

  test.each([
    [1, 4],
    [2, 7],
    [3, 10],
  ])('on %i bars lasts %i s', (bars, seconds) => {
    expect(eventsOf(playFor(hack('doors', {}, bars), 700), 'hack_ended')).toMatchObject([{ t: seconds * 60 }]);
  });

  test('turns each system against its ship', () => {
    expect(after(hack('shields', { power: { shields: 4 } }), 3).enemy.shields).toBe(0);
    expect(after(hack('pilot', { power: { engines: 4, pilot: 3 }, crew: PILOT }), 1).enemy.evasion).toBe(0);
    expect(after(hack('medbay', { power: { medbay: 1 }, crew: ['a human medbay'] }), 2).enemy.crew[0].health).toBe(80);
    expect(roomOf(after(hack('oxygen', {}), 5).enemy, 'pilot').air).toBeLessThan(71);
    expect(after(hack('drones', { power: { drones: 2 }, drones: ['wasp'] }), 6).enemy.hull).toBe(29);
  });
});

describe('drones', () => {
  test('run in order while there is power, and attack by themselves', () => {
    const run = range({ player: { power: { drones: 2 }, drones: ['wasp', 'tinker'] } });
    expect(after(run, 6)).toMatchObject({
      enemy: { hull: 29 },
      player: { drones: [{ running: true }, { running: false }] },
    });
    expect(summaryOf(order(run, { kind: 'drone', slot: 0, on: false })).player.drones[1].running).toBe(true);
  });

  test('mend with no crew near', () => {
    const run = enemyAims(
      range({ player: { power: { drones: 1 }, drones: ['tinker'] }, enemy: oneShot({ breachPercent: 100 }) }),
      'pilot',
    );
    expect(eventsOf(playFor(run, 1200), 'breach_sealed', 'system_repaired')).toHaveLength(2);
  });
});

describe('presets', () => {
  test('keep a split, and bring it back on one command', () => {
    const run = order(range({ player: { power: { engines: 3 } } }), { kind: 'save_preset', preset: 'run' });
    const saved = summaryOf(run).player.power;
    order(run, { kind: 'preset', preset: 'brace' });
    expect(summaryOf(run).player.power.shields).toBe(8);
    expect(summaryOf(order(run, { kind: 'preset', preset: 'run' })).player.power).toEqual(saved);
  });

  test.each(['attack', 'brace', 'run'])('%s leaves no defence dark while the reactor has bars to spare', (preset) => {
    const run = order(range({ player: { reactor: 25, without: ['drones'], bars: { engines: 2 } } }), {
      kind: 'preset',
      preset,
    });
    const { shields, oxygen } = summaryOf(run).player.power;
    expect([shields, oxygen]).toEqual([8, 1]);
  });

  test.each([1, 2, 4, 8])('none starts with the air off, on a reactor of %i', (reactor) => {
    const { presets } = summaryOf(range({ player: { reactor } })).player;
    expect(presets.map((preset) => preset.power.oxygen)).toEqual([1, 1, 1]);
  });

  test('answer the beginning of their moment, once', () => {
    const run = enemyAims(range({ enemy: oneShot({ charge: 20 }) }), 'hold_a');
    order(
      run,
      { kind: 'tie_preset', preset: 'brace', moment: 'volley_incoming' },
      { kind: 'tie_preset', preset: 'attack', moment: 'all_clear' },
    );
    expect(eventsOf(playFor(run, 900), 'preset_applied').map(({ t, preset }) => `${t} ${preset}`)).toEqual([
      '120 brace',
      '480 attack',
    ]);
  });

  test('give no warning that Sensors would not', () => {
    const run = enemyAims(range({ player: { bars: { sensors: 2 } }, enemy: oneShot({ charge: 20 }) }), 'hold_a');
    order(run, { kind: 'tie_preset', preset: 'brace', moment: 'volley_incoming' });
    expect(eventsOf(playFor(run, 900), 'preset_applied')).toMatchObject([{ t: 300 }]);
  });
});

describe('hazards', () => {
  test('asteroids strike both ships', () => {
    expect(eventsOf(playFor(range({ hazard: 'asteroid_field' }), 880), 'hull_hit')).toMatchObject([
      { side: 'enemy', class: 'asteroid' },
      { side: 'player' },
    ]);
  });

  test('a flare gives 5 s of warning, then starts fires', () => {
    const [warning, flare, fire] = eventsOf(
      playFor(range({ hazard: 'solar_flare' }), 2100),
      'flare_warning',
      'flare',
      'fire_started',
    );
    expect([flare.t - warning.t, fire.t]).toEqual([300, flare.t]);
  });

  test('a nebula blinds, and an ion storm halves the reactor', () => {
    expect(summaryOf(range({ hazard: 'nebula' })).enemy).toMatchObject({ systems: null, crew: null, power: null });
    const { player } = summaryOf(
      range({ hazard: 'ion_storm', player: { reactor: 9, power: { weapons: 6, shields: 2 } } }),
    );
    expect(player).toMatchObject({ reactor: 5, sparePower: 0, power: { weapons: 2, shields: 2, oxygen: 1 } });
  });
});

test.each([
  [power('doors', 1), 'Doors needs no power.'],
  [{ kind: 'cloak' }, 'Cloak has no power.'],
  [{ kind: 'target', slot: 3, room: 'pilot' }, 'There is no weapon in slot 3.'],
  [{ kind: 'target', slot: 0, room: 'galley' }, 'The Target has no room called "galley".'],
  [{ kind: 'door', door: -1, open: true }, 'There is no door -1.'],
  [{ kind: 'vent', room: 'galley' }, 'The Tester has no room called "galley".'],
  [{ kind: 'drone', slot: 0.5, on: true }, 'There is no drone in slot 0.5.'],
  [{ kind: 'answer_surrender', accept: true }, 'No surrender has been offered.'],
  [move('enemy_idler', 'pilot'), 'Nobody aboard is called "enemy_idler".'],
])('%j is refused', (command, reason) => {
  expect(send(range({ player: { weapons: [gun()] } }), command)).toBe(reason);
});

test('a broken system refuses orders', () => {
  const run = playFor(enemyAims(range({ enemy: oneShot({ damage: 3 }) }), 'doors'), 300);
  expect(send(run, { kind: 'all_doors', open: true })).toBe('Doors is broken. Send crew to mend it.');
});

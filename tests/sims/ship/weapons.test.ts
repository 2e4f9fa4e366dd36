import { describe, expect, test } from 'vitest';
import { send, summaryOf } from '../../../src/kernel/run';
import { eventsOf, order, playFor } from '../playing';
import { after, enemyAims, gun, hold, power, range, systemOf, target } from './range';

const LANDINGS = ['miss', 'shield_hit', 'hull_hit', 'room_hit', 'shot_down'];
const charges = (summary) =>
  summary.player.weapons.map(({ charge, fullCharge }) => Number((charge * fullCharge).toFixed(2)));

/** Fires each weapon once, as a volley, and waits for it to land. */
function volley(weapons, enemy = {}, room = 'engines', seed = 'range') {
  const run = range({ player: { weapons, power: { weapons: 8 } }, enemy, seed });
  order(run, ...weapons.flatMap((_, slot) => [target(room, slot), hold(slot)]));
  const promised = after(run, 3).player.volley;
  const summary = after(order(run, { kind: 'volley' }), 4.5);
  return { run, promised, ...summary, landings: eventsOf(run, ...LANDINGS).map(({ kind }) => kind) };
}

describe('charge', () => {
  const slow = (draw) => gun({ draw, charge: 60 });
  const charged = (weapons, bars) => charges(after(range({ player: { weapons, power: { weapons: bars } } }), 1));

  test('is shared evenly, up to twice each draw, and the rest is passed on', () => {
    expect(charged([slow(2), slow(2)], 3)).toEqual([1.5, 1.5]);
    expect(charged([slow(2)], 8)).toEqual([4]);
    expect(charged([slow(1), slow(4)], 7)).toEqual([2, 5]);
    expect(charged([slow(1), slow(2), slow(4)], 8)).toEqual([2, 3, 3]);
  });

  test('goes to the others once a weapon is full, as the forecast time says', () => {
    const run = range({ player: { weapons: [gun({ charge: 2 }), gun({ charge: 10 })], power: { weapons: 4 } } });
    expect(summaryOf(run).player.weapons.map(({ stepsToFull }) => stepsToFull)).toEqual([60, 180]);
    expect(eventsOf(playFor(run, 200), 'weapon_ready').map(({ t }) => t)).toEqual([60, 180]);
  });

  test('drains with no power', () => {
    const run = playFor(range({ player: { weapons: [slow(2)], power: { weapons: 4 } } }), 60);
    expect(charges(after(order(run, power('weapons', 0)), 1))).toEqual([2]);
  });

  test('damage silences the last weapon first, and no more can be armed than the bars hold', () => {
    const player = { weapons: [slow(2), slow(2), slow(1)], bars: { weapons: 4 }, power: { weapons: 4 } };
    const run = enemyAims(
      range({ player, enemy: { weapons: [gun({ charge: 8 })], power: { weapons: 4 } } }),
      'weapons',
    );
    expect(send(run, { kind: 'arm', slot: 2, armed: true })).toContain('Gun draws 1, and Weapons has 0 left.');
    expect(after(run, 4).player.weapons.map(({ status }) => status)).toEqual(['charging', 'silenced', 'disarmed']);
  });
});

describe('each class', () => {
  const shielded = (layers) => ({ power: { shields: layers * 2 } });

  test('a point of damage takes a hull, a bar and 15 health', () => {
    const { enemy } = volley([gun({ damage: 2 })], { crew: ['a human engines'] });
    expect([enemy.hull, systemOf(enemy, 'engines').broken, enemy.crew[0].health]).toEqual([28, 2, 70]);
  });

  test('laser bolts each strip a layer or hit', () => {
    expect(volley([gun({ shots: 3 })], shielded(2)).landings).toEqual(['shield_hit', 'shield_hit', 'hull_hit']);
    expect(volley([gun({ pierce: 1 })], shielded(1)).landings).toEqual(['hull_hit']);
  });

  test('a missile ignores shields and is spent', () => {
    const { landings, player, enemy } = volley([gun({ class: 'missile' })], shielded(2));
    expect([landings, player.missiles, enemy.shields]).toEqual([['hull_hit'], 1, 2]);
  });

  test('two launchers cannot share the last missile', () => {
    const weapons = [gun({ class: 'missile' }), gun({ class: 'bomb' })];
    const run = order(
      range({ player: { weapons, missiles: 1, power: { weapons: 8 } } }),
      target('pilot'),
      target('pilot', 1),
    );
    expect(after(run, 10).player).toMatchObject({ missiles: 0, weapons: [{ status: 'empty' }, { status: 'empty' }] });
    expect(eventsOf(run, 'shot_fired')).toHaveLength(1);
  });

  test('a beam sweeps a line, cannot miss, and loses 1 to each layer', () => {
    const nimble = { power: { shields: 2, engines: 8 }, crew: ['a human pilot'] };
    const { run, enemy } = volley([gun({ class: 'beam', shots: 3, damage: 2 })], nimble, 'weapons');
    expect(eventsOf(run, 'hull_hit').map(({ room, damage }) => `${room} ${damage}`)).toEqual([
      'weapons 1',
      'shields 1',
      'pilot 1',
    ]);
    expect(enemy.shields).toBe(1);
  });

  test('an ion locks a bar a point for 5 s, and on a layer locks Shields', () => {
    const { run, enemy } = volley([gun({ class: 'ion', damage: 2 })], { ...shielded(1), bars: { shields: 2 } });
    expect([enemy.hull, enemy.shields, systemOf(enemy, 'shields')]).toMatchObject([30, 0, { locked: 2, power: 0 }]);
    expect(systemOf(after(run, 1.9).enemy, 'shields').power).toBe(0);
    expect(systemOf(after(run, 0.2).enemy, 'shields')).toMatchObject({ locked: 0, power: 2 });
  });

  test('flak scatters about its target', () => {
    const rooms = new Set(
      ['a', 'b', 'c', 'd']
        .flatMap((seed) => eventsOf(volley([gun({ class: 'flak', shots: 8 })], {}, 'pilot', seed).run, 'hull_hit'))
        .map(({ room }) => room),
    );
    expect(rooms).toEqual(new Set(['pilot', 'shields', 'oxygen']));
  });

  test('a bomb passes shields, and hurts systems and crew but not hull', () => {
    const { enemy } = volley([gun({ class: 'bomb', damage: 2 })], { ...shielded(2), crew: ['a human engines'] });
    expect([enemy.hull, systemOf(enemy, 'engines').broken, enemy.crew[0].health]).toEqual([30, 2, 70]);
  });
});

describe('a volley', () => {
  test('lands together: missiles leave first, and a beam finds the shields down', () => {
    const { run } = volley([gun({ class: 'beam' }), gun(), gun({ class: 'missile' })], { power: { shields: 2 } });
    const lines = eventsOf(run, 'shot_fired', ...LANDINGS).map(
      (event) => `${event.t - 181} ${event.class} ${event.kind}`,
    );
    expect(lines).toEqual([
      '0 missile shot_fired',
      '90 laser shot_fired',
      '180 laser shield_hit',
      '180 missile hull_hit',
      '180 beam shot_fired',
      '180 beam hull_hit',
    ]);
  });

  test.each([
    [[gun({ shots: 3 })], 2],
    [[gun({ class: 'beam', shots: 2, damage: 2 }), gun()], 2],
    [[gun({ shots: 2 }), gun({ class: 'ion', damage: 2 })], 2],
    [[gun({ class: 'bomb' }), gun({ class: 'flak', shots: 3 })], 1],
    [[gun({ class: 'beam' }), gun({ class: 'ion' }), gun({ shots: 4 })], 4],
  ])('does the damage that aiming promised: %#', (weapons, layers) => {
    const { promised, enemy } = volley(weapons, { power: { shields: layers * 2 }, bars: { shields: layers * 2 } });
    expect(promised).toMatchObject({ hitPercent: 100, damage: 30 - enemy.hull });
  });

  test('hits as often as aiming said, past engines and a defence drone', () => {
    const enemy = { power: { engines: 4, drones: 1 }, drones: ['sentry'], crew: ['a human pilot'] };
    const tries = Array.from({ length: 300 }, (_, seed) =>
      volley([gun({ class: 'missile' })], enemy, 'medbay', `${seed}`),
    );
    const hits = tries.filter(({ landings }) => landings.includes('hull_hit')).length / 3;
    expect(Math.abs(hits - tries[0].promised.hitPercent)).toBeLessThan(5);
    expect(tries.filter(({ landings }) => landings.includes('shot_down')).length / 300).toBeCloseTo(0.8, 1);
  });

  test('is refused with nothing charged or aimed', () => {
    const run = range({ player: { weapons: [gun()], power: { weapons: 4 } } });
    expect(send(run, { kind: 'volley' })).toBe('No weapon is charged yet.');
    expect(send(playFor(run, 60), { kind: 'volley' })).toBe('Aim a charged weapon at a room first.');
  });
});

test('an incoming shot shows its room and its time to impact', () => {
  const run = enemyAims(
    range({ enemy: { weapons: [gun({ class: 'missile' })], power: { weapons: 4 }, missiles: 1 } }),
    'medbay',
  );
  expect(after(run, 2).shots).toMatchObject([
    { at: 'player', class: 'missile', rooms: ['medbay'], stepsToImpact: 120 },
  ]);
  expect(eventsOf(playFor(run, 200), 'hull_hit')).toMatchObject([{ t: 240, room: 'medbay' }]);
});

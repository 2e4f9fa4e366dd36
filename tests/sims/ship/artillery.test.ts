import { expect, test } from 'vitest';
import { deriveStream, summaryOf } from '../../../src/kernel/run';
import { imagine } from '../../../src/sims/ship/forecast/imagine';
import { sightingOf } from '../../../src/sims/ship/forecast/sighting';
import { eventsOf, order, playFor } from '../playing';
import { after, power, range, systemOf } from './range';

const armed = (bars) => ({ instead: { drones: 'artillery' }, power: { artillery: bars } });
const secondsOfShells = (run) => eventsOf(run, 'artillery_fired').map(({ t }) => Math.round(t / 60));

test('fires by itself, faster for each bar', () => {
  const fired = [0, 1, 2, 3, 4].map((bars) => secondsOfShells(playFor(range({ player: armed(bars) }), 1810)));
  expect(fired).toEqual([[], [30], [22], [17], [13, 26]]);
});

test('its shell passes four layers, and breaks a system', () => {
  const run = range({ player: armed(4), enemy: { power: { shields: 8 } } });
  const { enemy, player } = after(run, 16.1);
  expect([enemy.hull, enemy.shields, player.missiles]).toEqual([27, 4, 2]);
  expect(enemy.systems.filter(({ broken }) => broken === 3)).toHaveLength(1);
});

test('keeps its charge without power, and loses it when knocked out', () => {
  const run = order(playFor(range({ player: armed(1) }), 900), power('artillery', 0));
  expect(after(run, 10).player.artillery).toEqual({ charge: expect.closeTo(0.5), level: 0, stepsToFire: null });
  systemOf(run.state.player, 'artillery').broken = 4;
  expect(after(run, 0.1).player.artillery.charge).toBe(0);
});

test('a hack unloads it', () => {
  const run = playFor(range({ player: { power: { hacking: 1 } }, enemy: armed(1) }), 900);
  order(run, { kind: 'hack', system: 'artillery' });
  expect(after(run, 3).enemy.artillery).toMatchObject({ charge: expect.closeTo(0.3), stepsToFire: null });
});

test('its countdown is seen without Sensors, and the forecast starts from it', () => {
  const run = playFor(range({ player: { without: ['sensors'] }, enemy: armed(3) }), 420);
  const { enemy } = summaryOf(run);
  expect([enemy.systems, Math.round(enemy.artillery.stepsToFire / 60)]).toEqual([null, 10]);
  const { fight } = imagine(sightingOf(run.state, run.game.setup), deriveStream(run, 'forecast'));
  expect(systemOf(fight.enemy, 'artillery')).toMatchObject({ charge: enemy.artillery.charge, power: 3 });
});

test('a captain powers it', () => {
  expect(secondsOfShells(playFor(range({ enemy: armed(0), captain: 'coward' }), 900))).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { summaryOf } from '../../../src/kernel/run';
import { augmentAmount } from '../../../src/sims/ship/modifiers/augments';
import { eventsOf, order } from '../playing';
import { after, enemyAims, gun, power, range, roomOf, roomState, systemOf, target } from './range';

const augment = (effect, amount) => ({ ...SHIP_CONTENT.augments.find((found) => found.effect === effect), amount });
const fitted = (effect, amount, player = {}, enemy = {}) =>
  range({ player: { ...player, carried: { augments: [augment(effect, amount)] } }, enemy });

test('amounts of one effect add up, and a ship with none has 0', () => {
  expect(augmentAmount([augment('plating', 10), augment('precharge', 50), augment('plating', 5)], 'plating')).toBe(15);
  expect(augmentAmount(undefined, 'plating')).toBe(0);
});

test.each(SHIP_CONTENT.augments)('$name states its amount', ({ description, amount, effect }) => {
  expect(description).toContain(effect === 'long_scan' ? 'neighbouring' : String(amount));
});

test('precharge starts weapons part charged', () => {
  expect(summaryOf(fitted('precharge', 60, { weapons: [gun()] })).player.weapons[0].charge).toBeCloseTo(0.6);
});

test('weapon speed adds to the flow', () => {
  const run = fitted('weapon_speed', 50, { weapons: [gun()], power: { weapons: 1 } });
  expect(after(run, 2).player.weapons[0].charge).toBeCloseTo(0.75);
});

test('shield speed brings a layer back sooner', () => {
  const run = order(fitted('shield_speed', 50), power('shields', 2));
  expect([after(run, 1.9).player.shields, after(run, 0.1).player.shields]).toEqual([0, 1]);
});

test('fire suppression puts out a fire that nobody attends', () => {
  const left = [fitted('fire_suppression', 70), range()].map((run) => {
    roomState(run, 'player', 'shields').fire = 1;
    return roomOf(after(run, 7).player, 'shields').fire;
  });
  expect(left).toEqual([0, 2]);
});

test('plating spares the hull and not the room', () => {
  const run = fitted('plating', 100, {}, { weapons: [gun()], power: { weapons: 2 } });
  const { player } = after(enemyAims(run, 'engines'), 4);
  expect([player.hull, systemOf(player, 'engines').broken]).toEqual([30, 1]);
});

test('a missile saver fires without spending', () => {
  const run = fitted('missile_saver', 100, { weapons: [gun({ class: 'missile' })], power: { weapons: 4 } });
  expect(after(order(run, target('engines')), 3.5).player.missiles).toBe(2);
  expect(eventsOf(run, 'shot_fired')).toHaveLength(3);
});

import { expect, test } from 'vitest';
import { choicesOf, send, summaryOf } from '../../../../src/kernel/run';
import { eventsOf, order } from '../../playing';
import { arriveAt, eventWith, sceneOf, setOut } from '../aboard';

const COLLECT = { kind: 'collect_reward' };
const breakUp = (goods, id) => ({ kind: 'break_up', goods, id });
const idsOf = (offers) => offers.map(({ id }) => id);
const { augments, drones } = (await setOut()).game.setup;
const [AUGMENTS, [DRONE]] = [idsOf(augments), idsOf(drones)];

/** A ship with every slot and its cargo hold full meets an event with this result. */
async function findWhenFull(effects, then) {
  const run = await setOut({ events: [eventWith({ results: [{ text: 'So.', effects, then }] })] });
  Object.assign(run.state.ship, {
    weapons: Array(4).fill('burst_laser'),
    cargo: Array.from({ length: 4 }, () => ({ mount: 'weapon', id: 'twin_laser' })),
    augments: AUGMENTS.slice(0, 5),
  });
  return order(arriveAt(run, 'plain'), { kind: 'choose', choice: 0 });
}

test.each([
  ['weapon', 'dart_missile', ['burst_laser', 'twin_laser']],
  ['drone', DRONE, ['twin_laser']],
  ['augment', AUGMENTS[5], AUGMENTS.slice(0, 5)],
])('a found %s waits until one that is in its way is broken up', async (goods, id, inTheWay) => {
  const run = await findWhenFull({ [goods]: id, scrap: 5 });
  const scene = sceneOf(run);
  expect([idsOf(scene.overflow), idsOf(scene.inTheWay), summaryOf(run).scrap]).toEqual([[id], inTheWay, 35]);
  const [, first] = choicesOf(run);
  order(run, first);
  expect(sceneOf(run)).toMatchObject({ overflow: [], inTheWay: [], spoils: [{ about: goods }] });
  order(run, COLLECT);
  const { ship, scrap } = run.state;
  expect([...ship.weapons, ...ship.augments, ...idsOf(ship.cargo)]).toContain(id);
  expect([scrap, eventsOf(run, 'broken_up')]).toMatchObject([35 + scene.inTheWay[0].price, [{ id: inTheWay[0] }]]);
});

test('collecting without making room breaks up the find, and the event goes on', async () => {
  const run = await findWhenFull({ weapon: 'dart_missile' }, { kind: 'derelict', name: 'Hulk' });
  const [{ price }] = sceneOf(run).overflow;
  order(run, COLLECT);
  expect([summaryOf(run).scrap, sceneOf(run).kind]).toEqual([30 + price, 'muster']);
});

test('nothing is broken up unless that makes room', async () => {
  const run = await findWhenFull({ weapon: 'dart_missile' });
  expect(send(run, breakUp('augment', AUGMENTS[0]))).toContain('in the way');
  order(run, breakUp('weapon', 'twin_laser'));
  expect(send(run, breakUp('weapon', 'twin_laser'))).toContain('in the way');
  order(run, COLLECT);
  expect(send(run, breakUp('weapon', 'twin_laser'))).toBe('There is no reward to make room for.');
});

test('a second of the same augment leaves nothing to choose', async () => {
  const run = await findWhenFull({ augment: AUGMENTS[0] });
  expect(sceneOf(run)).toMatchObject({
    kind: 'report',
    lines: [{ text: expect.stringMatching(/^No use for a second/) }],
  });
});

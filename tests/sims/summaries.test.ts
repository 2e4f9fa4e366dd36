// What a summary tells a screen must agree with what the rules then do.
import { expect, test } from 'vitest';
import { random } from '../../src/games/bots';
import { refusalOf, statusOf, summaryOf } from '../../src/kernel/run';
import { outlookFor } from '../../src/sims/derelict/planning';
import { matchClockAt } from '../../src/sims/hockey/summary';
import { shortfallWith } from '../../src/sims/voyage/view/preview';
import { begin, order, playFor } from './playing';
import { interludeOf, setOut } from './voyage/aboard';

test('a volley that is ready can be fired', async () => {
  const run = await begin('skirmish');
  const ship = () => summaryOf(run).player;
  for (const slot of ship().weapons.keys())
    order(run, { kind: 'hold', slot, hold: true }, { kind: 'target', slot, room: 'shields' });
  expect(ship()).toMatchObject({ canFireVolley: false, isVolleyReady: false, areWaitingWeaponsFull: false });
  while (!ship().isVolleyReady && statusOf(run) === 'realtime') playFor(run, 30);
  expect(ship()).toMatchObject({ canFireVolley: true, isVolleyReady: true, areWaitingWeaponsFull: true });
  order(run, { kind: 'volley' }, { kind: 'arm', slot: 0, armed: false });
  expect([ship().canFireVolley, ship().weapons[0].working]).toEqual([false, false]);
});

test('a unit can act and move just when its orders would be taken', async () => {
  const run = await begin('boarding');
  playFor(run, 1, random);
  const unit = run.state.units.find(({ side, status }) => side === 'player' && status === 'active');
  const takes = (action) => refusalOf(run, { kind: 'order', unit: unit.id, action }) === null;
  for (const [kind, canAct, canMove] of [
    ['slow', true, true],
    ['root', true, false],
    ['stun', false, false],
  ]) {
    unit.effects = [{ kind, amount: 0, rounds: 2 }];
    expect([takes('pass'), takes('flee')]).toEqual([canAct, canMove]);
    expect(summaryOf(run).units.find(({ id }) => id === unit.id)).toMatchObject({ canAct, canMove });
  }
});

test('the last weapons are the ones that lack bars', async () => {
  const run = await setOut();
  const { id } = run.game.setup.weapons.find(({ draw }) => draw === 2);
  run.state.ship.weapons = [id, id, id];
  run.state.ship.systems.find((system) => system.id === 'weapons').bars = 3;
  const rack = interludeOf(run).refit.racks.weapon;
  expect(rack).toMatchObject({ bars: 3, draw: 6, shortfalls: [0, 1, 3], isFull: false });
  expect(shortfallWith(rack, 1)).toBe(4);
});

test('a door takes nerve from the limit up to twice the limit', () => {
  expect([0.9, 1, 1.9, 2].map((rating) => outlookFor(rating, 1))).toEqual([
    'willing',
    'nervous',
    'nervous',
    'unwilling',
  ]);
});

test("a match's clock reads 0 only at the horn, and then counts up", () => {
  expect([599.5, 600, 601].map((seconds) => matchClockAt(seconds))).toEqual([
    { steps: 60, isSuddenDeath: false },
    { steps: 0, isSuddenDeath: false },
    { steps: 60, isSuddenDeath: true },
  ]);
});

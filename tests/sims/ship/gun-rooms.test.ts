import { expect, test } from 'vitest';
import { Random } from '../../../src/kernel/random';
import { summaryOf } from '../../../src/kernel/run';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { imagine } from '../../../src/sims/ship/forecast/imagine';
import { sightingOf } from '../../../src/sims/ship/forecast/sighting';
import { play } from '../../../src/games/play';
import { order } from '../playing';
import { after, expectTwinAfterSaving, gun, range, roomOf, systemOf, target } from './range';

function facingGunRooms({ sensors = 3, crew = ['idler human pilot'], captain = null } = {}) {
  return range({
    player: { weapons: [gun({ damage: 3, charge: 2 })], power: { weapons: 2 }, bars: { sensors } },
    enemy: {
      weapons: [gun({ charge: 100 }), gun({ charge: 100, shots: 3 }), gun({ charge: 100 })],
      power: { weapons: 6 },
      without: ['shields'],
      bars: { engines: 1 },
      carried: { gunRooms: ['hold_a', 'hold_b'] },
      crew,
    },
    captain,
  });
}

function wreck(run, room) {
  order(run, target(room));
  const { hull } = run.state.enemy;
  for (let second = 0; second < 20 && run.state.enemy.hull === hull; second++) after(run, 0.5);
  return order(run, { kind: 'arm', slot: 0, armed: false });
}

const silenced = (run) => summaryOf(run).enemy.weapons.map(({ status }) => status === 'silenced');

test('breaking a gun room silences its gun and no other', () => {
  const run = wreck(facingGunRooms(), 'hold_a');
  const { enemy } = summaryOf(run);
  expect(silenced(run)).toEqual([true, false, false]);
  expect([roomOf(enemy, 'hold_a').gun, systemOf(enemy, 'weapons').broken]).toEqual([{ slot: 0, barsLeft: 0 }, 2]);
  expectTwinAfterSaving(run, 2);
});

test('the Weapons room holds the other bars, and the gun that has no room', () => {
  const run = facingGunRooms();
  order(run, target('weapons'));
  expect(systemOf(after(run, 6).enemy, 'weapons').broken).toBe(4);
  expect(silenced(run)).toEqual([false, false, true]);
});

test('the crew go to the gun room to mend it', () => {
  const run = wreck(facingGunRooms({ crew: ['ada human pilot', 'bo human weapons'] }), 'hold_b');
  run.state.enemy.standingOrder = true;
  expect(after(run, 6).enemy.crew.map(({ room }) => room)).toContain('hold_b');
  expect(roomOf(after(run, 30).enemy, 'hold_b').gun.barsLeft).toBe(2);
  expect(silenced(run)).toEqual([false, false, false]);
});

test('the veteran goes for the room of the worst gun', () => {
  const run = play(facingGunRooms(), { bot: shipVeteran, until: 40 });
  expect(summaryOf(run).player.weapons[0].target).toBe('hold_b');
});

test('a forecast keeps the broken gun room that Sensors show', () => {
  const run = wreck(facingGunRooms(), 'hold_b');
  const { fight } = imagine(sightingOf(run.state, run.game.setup), Random.fromSeed('a'));
  expect(systemOf(fight.enemy, 'weapons')).toMatchObject({ broken: 2, brokenGuns: [0, 2] });
});

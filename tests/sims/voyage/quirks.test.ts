import { expect, test } from 'vitest';
import { send, summaryOf } from '../../../src/kernel/run';
import { begin, order, playFor } from '../playing';
import { arriveAt, interludeOf, setOut, undergo } from './aboard';

const aboard = (ship: string) => ({ options: { ship } });
const waresAt = async (ship: string) =>
  interludeOf(arriveAt(await setOut({ ...aboard(ship), scrap: 500 }), 'store')).store.wares;

async function fightIn(ship: string, changes = {}) {
  const run = await undergo({ then: { kind: 'ship', enemy: 'toll_keeper' } }, { ...aboard(ship), ...changes });
  return summaryOf(playFor(order(run, { kind: 'continue' }), 600)).encounter.player;
}

test('the Barefaced cannot come by Shields, and a gift of a bar turns to scrap', async () => {
  const run = await undergo({ effects: { upgrade: 'shields' } }, { ...aboard('barefaced'), scrap: 100 });
  expect(run.state.scrap).toBeGreaterThan(100);
  expect(send(run, { kind: 'upgrade', system: 'shields' })).toBe('The ship has no Shields.');
});

test.each([
  ['objector', 'dart_missile', /no guns/],
  ['last_word', 'burst_laser', /that class/],
])('%s keeps a %s in cargo, and cannot mount it', async (ship, weapon, why) => {
  const run = await undergo({ effects: { weapon } }, aboard(ship));
  expect(run.state.ship.cargo).toEqual([{ mount: 'weapon', id: weapon }]);
  expect(send(run, { kind: 'mount', cargo: 0, slot: 0 })).toMatch(why);
});

test('a store shows only weapons that the ship can mount, and drones in their place', async () => {
  const kindsIn = (wares, kind: string) => wares.filter((ware) => ware.kind === kind);
  const tubes = kindsIn(await waresAt('last_word'), 'weapon');
  expect(tubes.map(({ thing }) => /missile|bomb/.test(thing.spec.class))).toEqual([true, true, true, true]);
  const wares = await waresAt('objector');
  expect([kindsIn(wares, 'weapon').length, kindsIn(wares, 'drone').length]).toEqual([0, 6]);
});

test('the Own Company keeps a crew of one, whoever would come or go', async () => {
  const recruit = { name: 'Pell', species: 'human' };
  for (const effects of [{ recruit, scrap: 1, crew: 'injured' }, { crew: 'leaves' }, { crew: 'dies' }])
    expect((await undergo({ effects }, aboard('own_company'))).state.crew).toHaveLength(1);
  expect((await setOut({ options: { ship: 'own_company', prologue: 'played' } })).state.crew).toHaveLength(1);
  expect((await waresAt('own_company')).find(({ kind }) => kind === 'crew').refusal).toMatch(/one berth/);
  expect(await fightIn('own_company')).toMatchObject({ hasPilot: true, crew: [{ station: 'weapons' }] });
});

test('the Held Breath has no air, and Tin Lungs keep a human alive in it', async () => {
  const ship = await fightIn('held_breath', { options: { ship: 'held_breath', prologue: 'played' } });
  expect(ship.air).toBe(0);
  expect(ship.crew.find(({ species }) => species === 'human').suffocating).toBe(false);
});

test('the Fixed Abode cannot dodge, whatever its Engines have', async () => {
  const { power, evasion } = await fightIn('fixed_abode');
  expect([power.engines > 0, evasion]).toEqual([true, 0]);
});

test('the Conscientious Objector can destroy a ship that has no crew to kill or turn', async () => {
  const run = await begin('skirmish', { ship: 'objector', enemy: 'toll_keeper', traits: 'crewless' });
  expect(run.game.setup.enemy.crew).toEqual([]);
  expect(playFor(run, 10_000, run.game.veteran).state).toMatchObject({ outcome: 'victory', ending: 'destroyed' });
});

import { describe, expect, test } from 'vitest';
import { send, statusOf, summaryOf } from '../../../src/kernel/run';
import { FIRST_LOCK_SECONDS } from '../../../src/sims/ship/systems/teleporter';
import { eventsOf, order, playFor } from '../playing';
import { after, enemyAims, gun, move, range, roomOf, roomState, systemOf, target } from './range';

const withCrew = (...crew) => range({ player: { crew } });
const rooms = (summary) => summary.player.crew.map(({ room }) => room);

test('crew fight first, then put out fire, seal, mend, and man', () => {
  const run = range({
    player: { crew: ['rock cairn shields'], power: { oxygen: 3 } },
    enemy: { crew: ['a wisp pilot', 'b human pilot'] },
  });
  Object.assign(run.state.crew[1], { aboard: 'player', tile: run.state.crew[0].tile + 1, health: 10 });
  Object.assign(roomState(run, 'player', 'shields'), { fire: 1, breaches: 1 });
  systemOf(run.state.player, 'shields').broken = 1;
  const tasks = new Set(Array.from({ length: 250 }, () => after(run, 0.1).player.crew[0].task));
  expect([...tasks]).toEqual(['fighting', 'firefighting', 'sealing', 'mending', 'manning']);
});

test('manning adds 10, 20 and then 30% as skill grows', () => {
  const run = range({ player: { crew: ['cog cog weapons'], power: { weapons: 5 } } });
  expect([1, 75, 345].map((seconds) => after(run, seconds).player.chargeFlow)).toEqual([5.5, 6, 6.5]);
});

test('species differ in speed, handiness and learning', () => {
  const secondsUntil = (kind, species, prepare) => {
    const run = withCrew(`a ${species} pilot`);
    prepare(run);
    return Math.round(eventsOf(playFor(run, 6000), kind)[0].t / 60);
  };
  const breakHelm = (run) => (systemOf(run.state.player, 'pilot').broken = 2);
  const walk = (run) => order(run, move('a', 'sensors'));
  expect(['cog', 'skarrow'].map((species) => secondsUntil('system_repaired', species, breakHelm))).toEqual([6, 25]);
  expect(['skarrow', 'cairn'].map((species) => secondsUntil('crew_arrived', species, walk))).toEqual([2, 5]);
  expect(['human', 'cog'].map((species) => secondsUntil('skill_gained', species, () => {}))).toEqual([50, 75]);
});

test('one order sends all to their saved stations', () => {
  const run = order(withCrew('a human pilot', 'b human weapons'), move('b', 'shields'), { kind: 'save_stations' });
  playFor(order(run, move('a', 'medbay'), move('b', 'medbay')), 600);
  expect(send(order(run, move('a', 'doors')), move('b', 'doors'))).toBe('Doors is full.');
  expect(rooms(after(order(run, { kind: 'to_stations' }), 10))).toEqual(['pilot', 'shields']);
});

describe('the standing order', () => {
  const standing = () =>
    order(range({ player: { crew: ['a human pilot', 'b human engines'], power: { medbay: 2 } } }), {
      kind: 'standing_order',
      on: true,
    });

  test('sends someone other than the pilot to mend, and back again', () => {
    const run = standing();
    systemOf(run.state.player, 'shields').broken = 1;
    expect([rooms(after(run, 6)), rooms(after(run, 20))]).toEqual([
      ['pilot', 'shields'],
      ['pilot', 'engines'],
    ]);
  });

  test('sends the hurt to heal until they are well', () => {
    const run = standing();
    run.state.crew[1].health = 30;
    expect(rooms(after(run, 6))).toEqual(['pilot', 'medbay']);
    expect(after(run, 15).player.crew[1]).toMatchObject({ health: 100, room: 'engines' });
  });

  test('leaves alone whoever was sent somewhere by name', () => {
    expect(rooms(after(order(standing(), move('b', 'teleporter')), 20))).toEqual(['pilot', 'teleporter']);
  });
});

describe('air and fire', () => {
  test('a breach drains 8% a second, and below 5% air crew lose 6.4 a second unless they do not breathe', () => {
    const holed = range();
    roomState(holed, 'player', 'pilot').breaches = 1;
    expect(roomState(playFor(holed, 300), 'player', 'pilot').air).toBeCloseTo(60);
    const run = range({ player: { crew: ['a human pilot', 'b wisp pilot'], power: { oxygen: 0 } } });
    roomState(run, 'player', 'pilot').air = 4;
    expect(
      playFor(run, 300)
        .state.crew.slice(0, 2)
        .map(({ health }) => Math.round(health)),
    ).toEqual([68, 70]);
  });

  test('air evens out through open doors only', () => {
    const run = range({ player: { power: { oxygen: 0 } } });
    roomState(run, 'player', 'pilot').air = 0;
    expect(roomOf(after(run, 2).player, 'pilot').air).toBe(0);
    expect(roomOf(after(order(run, { kind: 'all_doors', open: true }), 5).player, 'pilot').air).toBeGreaterThan(65);
  });

  test('fire spreads, and burns air, systems and crew', () => {
    const run = range({ player: { crew: ['a human hold_b', 'b cairn sensors'], power: { oxygen: 3 } } });
    roomState(run, 'player', 'shields').fire = 1;
    order(run, { kind: 'all_doors', open: true });
    const { player } = after(run, 60);
    expect(systemOf(player, 'shields').broken).toBeGreaterThan(3);
    expect(eventsOf(run, 'fire_started').length).toBeGreaterThan(1);
    expect(player.crew.map(({ health, maxHealth }) => health < maxHealth)).toEqual([true, false]);
  });

  test('venting puts a fire out, through the doors on its way and no others', () => {
    const run = range();
    roomState(run, 'player', 'shields').fire = 2;
    const { player } = after(order(run, { kind: 'vent', room: 'shields' }), 8);
    expect([player.doors.filter(Boolean).length, roomOf(player, 'shields').fire, roomOf(player, 'medbay').air]).toEqual(
      [3, 0, 100],
    );
  });
});

describe('boarding', () => {
  function boarded(enemy = {}, player = {}) {
    const crew = ['ada human pilot', 'kit skarrow teleporter'];
    const run = range({
      player: { crew, weapons: [gun({ damage: 5 })], power: { teleporter: 1, engines: 8, weapons: 4 }, ...player },
      enemy,
    });
    return order(playFor(run, FIRST_LOCK_SECONDS * 60), { kind: 'teleport', room: 'medbay' });
  }

  test('boarders wreck a system, and can be recalled once the teleporter has recharged', () => {
    const run = boarded();
    expect(systemOf(after(run, 11).enemy, 'medbay').broken).toBe(1);
    expect(send(run, { kind: 'recall_boarders' })).toBe('Teleporter needs 9 s more to recharge.');
    expect(summaryOf(order(playFor(run, 540), { kind: 'recall_boarders' })).player.crew[1]).toMatchObject({
      aboard: 'player',
      room: 'teleporter',
    });
  });

  test('shut doors hold them up, and killing the whole crew takes the ship', () => {
    const run = order(boarded(), move('kit', 'hold_b'));
    expect(after(run, 8).player.crew[1].task).toBe('forcing_door');
    expect(eventsOf(playFor(run, 1200), 'crew_died', 'fight_ended')).toMatchObject([
      { side: 'enemy', cause: 'combat' },
      { outcome: 'victory', ending: 'crew_lost' },
    ]);
  });

  test('they are lost if their own ship jumps, or the other is destroyed', () => {
    const left = order(playFor(boarded(), 500), { kind: 'jump' });
    expect([statusOf(left), eventsOf(left, 'crew_died')]).toMatchObject([
      'fled',
      [{ crew: 'kit', cause: 'left_behind' }],
    ]);
    const sunk = playFor(order(boarded({ hull: 5 }), target('pilot')), 500);
    expect([statusOf(sunk), eventsOf(sunk, 'crew_died')]).toMatchObject([
      'victory',
      [{ crew: 'kit', cause: 'ship_lost' }],
    ]);
  });

  test('destroying the ship under the last of the crew is a defeat', () => {
    expect(
      statusOf(playFor(order(boarded({ hull: 5 }, { crew: ['kit skarrow teleporter'] }), target('pilot')), 500)),
    ).toBe('defeat');
  });

  test('the dead take no orders', () => {
    const run = playFor(boarded({ crew: ['a cairn medbay', 'b cairn medbay'] }), 900);
    expect(send(run, move('kit', 'pilot'))).toBe('kit is dead.');
  });
});

test('both hulls reaching 0 in one step is a defeat', () => {
  const ship = { hull: 1, weapons: [gun()], power: { weapons: 4 } };
  const run = playFor(order(enemyAims(range({ player: ship, enemy: ship }), 'pilot'), target('pilot')), 500);
  expect([statusOf(run), run.state.player.hull, run.state.enemy.hull]).toEqual(['defeat', 0, 0]);
});

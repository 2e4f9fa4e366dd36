import { describe, expect, test } from 'vitest';
import { resultOf } from '../../../src/games/play';
import { hashRun, send, summaryOf } from '../../../src/kernel/run';
import { deckOf } from '../../../src/sims/ship/state/deck';
import { begin, eventsOf, order, playFor } from '../playing';
import { move, power } from './range';

async function withoutEngines(weapons, shields) {
  return order(await begin('classic'), power('engines', 0), power('weapons', weapons), power('shields', shields));
}

test.each([
  [4, 2, 'victory', 1800, 20, 0],
  [4, 0, 'victory', 1800, 15, 0],
  [3, 0, 'victory', 2400, 14, 0],
  [1, 2, 'victory', 7200, 20, 0],
  [1, 0, 'defeat', 7200, 0, 0],
  [0, 2, 'unfinished', 50_000, 20, 15],
])('weapons %i and shields %i: %s at t %i, hulls %i and %i', async (weapons, shields, ...expected) => {
  const { outcome, t, summary } = resultOf(playFor(await withoutEngines(weapons, shields), 50_000));
  expect([outcome, t, summary.player.hull, summary.enemy.hull]).toEqual(expected);
});

test('the duel starts as the rules say', async () => {
  expect(summaryOf(await begin('classic'))).toMatchObject({
    player: {
      hull: 20,
      reactor: 8,
      shields: 0,
      evasion: 10,
      power: { weapons: 4, shields: 2, engines: 2, pilot: 0, medbay: 0 },
    },
    enemy: { hull: 15, shields: 0, evasion: 0 },
  });
});

describe('shields', () => {
  test('a layer comes after 3 s, and absorbs one hit', async () => {
    const run = playFor(await withoutEngines(0, 2), 361);
    expect(eventsOf(run, 'shield_restored', 'shield_hit').map(({ t, kind }) => `${t} ${kind}`)).toEqual([
      '180 shield_restored',
      '360 shield_hit',
      '361 shield_restored',
    ]);
  });

  test('time saved up restores layers at once, and cutting power drops them at the next step', async () => {
    const run = playFor(await withoutEngines(0, 0), 400);
    expect(summaryOf(playFor(order(run, power('shields', 4)), 1)).player.shields).toBe(2);
    expect(summaryOf(playFor(order(run, power('shields', 3)), 1)).player.shields).toBe(1);
  });
});

test('the laser keeps its charge while unpowered', async () => {
  const run = playFor(await withoutEngines(4, 0), 60);
  playFor(order(run, power('weapons', 0)), 100);
  playFor(order(run, power('weapons', 4)), 60);
  expect(eventsOf(run, 'shot_fired')).toMatchObject([{ t: 220, side: 'player', class: 'laser' }]);
});

test('a flash lasts 12 steps', async () => {
  const run = playFor(await withoutEngines(4, 0), 120);
  const flashAfter = (steps) => summaryOf(playFor(run, steps)).enemy.flash;
  expect([flashAfter(0), flashAfter(11), flashAfter(1)]).toEqual([1, 1 / 12, 0]);
});

test('four bars of engines evade a fifth of the shots', async () => {
  const run = await begin('classic', { enemyInterval: '3' });
  playFor(order(run, power('weapons', 0), power('engines', 4)), 180 * 2000);
  expect(eventsOf(run, 'miss').length / 2000).toBeCloseTo(0.2, 1);
});

test.each([
  [power('weapons', 5), 'Weapons takes 0 to 4 bars.'],
  [power('weapons', -1), 'Weapons takes 0 to 4 bars.'],
  [power('weapons', 1.5), 'Weapons takes 0 to 4 bars.'],
  [power('pilot', 1), 'The reactor has no spare power.'],
  [move('constructor', 'pilot'), 'Nobody aboard is called "constructor".'],
  [move('elena', 'bridge'), 'The Larkspur has no room called "bridge".'],
])('%j is refused, and changes nothing', async (command, reason) => {
  const run = await begin('classic');
  const before = hashRun(run);
  expect([send(run, command), hashRun(run)]).toEqual([reason, before]);
});

test('after the end, commands are refused', async () => {
  const run = playFor(await begin('classic'), 2000);
  const before = hashRun(run);
  expect([send(run, power('weapons', 0)), hashRun(run)]).toEqual(['The game is over.', before]);
});

describe('crew', () => {
  test('both ships have the same five rooms, within 11 by 9 tiles', async () => {
    const { player, enemy } = (await begin('classic')).game.setup;
    const deck = deckOf(player);
    expect(deck.rooms.map(({ id }) => id).toSorted()).toEqual(['engines', 'medbay', 'pilot', 'shields', 'weapons']);
    expect([deck.width <= 11, deck.height <= 9, enemy.plan]).toEqual([true, true, player.plan]);
  });

  test('walk through doors and stand one to a tile', async () => {
    const run = order(await begin('classic'), move('elena', 'pilot'), move('ranil', 'pilot'));
    const roomsPassed = new Set();
    for (let step = 0; step < 300; step++) roomsPassed.add(summaryOf(playFor(run, 1)).player.crew[1].room);
    const { crew } = summaryOf(run).player;
    expect([...roomsPassed]).toEqual(['weapons', 'medbay', 'pilot']);
    expect(crew.map(({ room }) => room)).toEqual(['pilot', 'pilot', 'pilot']);
    expect(new Set(crew.map(({ x, y }) => `${x},${y}`)).size).toBe(3);
  });

  test('turn round in mid-stride without a jump', async () => {
    const run = playFor(order(await begin('classic'), move('elena', 'shields')), 25);
    const place = () => summaryOf(run).player.crew.map(({ x, y }) => [x, y]);
    const before = place();
    order(run, move('elena', 'weapons'));
    expect(place()).toEqual(before);
  });

  test('affect nothing', async () => {
    const walked = playFor(order(await begin('classic'), move('sadar', 'medbay'), move('elena', 'medbay')), 2000);
    const still = playFor(await begin('classic'), 2000);
    expect(eventsOf(walked).filter(({ kind }) => kind !== 'crew_arrived')).toEqual(eventsOf(still));
  });
});

import { describe, expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { openFile } from '../../../src/files/open';
import { saveText } from '../../../src/files/save';
import { Random } from '../../../src/kernel/random';
import { hashRun, statusOf, step, summaryOf } from '../../../src/kernel/run';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { imagine } from '../../../src/sims/ship/forecast/imagine';
import { sightingOf } from '../../../src/sims/ship/forecast/sighting';
import { crewAfter } from '../../../src/sims/ship/state/aftermath';
import { FULL_JUMP_CHARGE } from '../../../src/sims/ship/systems/engines';
import { PROLOGUE } from '../../../src/content/prologue-content';
import { begin, eventsOf, order, playFor } from '../playing';
import { after, gun, range, systemOf } from './range';

const CREW = ['a human pilot', 'b human engines'];
const BOARDERS = { crew: ['a human pilot', 'b cairn teleporter'], power: { teleporter: 3 } };
const REFUSE = { kind: 'answer_surrender', accept: false };

const beaten = (captain, { enemy = {}, ...rest } = {}) =>
  range({ captain, lastMoves: true, enemy: { crew: CREW, without: ['cloak'], ...enemy }, ...rest });
const movesIn = (run) => eventsOf(run, 'last_move').map(({ move }) => move);

/** Unlike a bot, it leaves a surrender unanswered. */
function wait(run, seconds) {
  for (let left = seconds * 60; left > 0 && statusOf(run) === 'realtime'; left--) step(run);
  return summaryOf(run);
}

function withBrokenGun(captain) {
  const run = beaten(captain, { enemy: { weapons: [gun({ charge: 40 })], bars: { weapons: 2 } } });
  return [run, systemOf(run.state.enemy, 'weapons')];
}

function aboardTheirs(captain) {
  const run = beaten(captain, { player: BOARDERS });
  systemOf(run.state.player, 'teleporter').rechargeSteps = 0;
  return order(run, { kind: 'teleport', room: 'hold_a' });
}

describe('a beaten enemy', () => {
  test.each([
    ['brawler', 'ram', { player: { hull: 26 } }],
    ['ion_jailer', 'overload', { player: { hull: 25 }, ending: 'destroyed' }],
    ['coward', 'run', { ending: 'jumped' }],
    ['boarder', 'board', { enemy: { crew: [{ aboard: 'player' }, { aboard: 'player' }] } }],
  ])('that is a %s chooses to %s, which comes about if it is ignored', (captain, move, result) => {
    const run = beaten(captain, { player: { crew: ['a cairn hold_a'] } });
    playFor(run, 380);
    expect(movesIn(run)).toEqual([]);
    const seconds = { ram: 14, overload: 17, run: 17, board: 11 }[move];
    expect(wait(run, seconds + 0.2)).toMatchObject(result);
    expect(movesIn(run)).toEqual([move]);
  });

  test('offers terms once its ram is stopped, and overloads if they are refused', () => {
    const run = playFor(beaten('volley_gunner'), 480);
    systemOf(run.state.enemy, 'engines').broken = 1;
    expect(wait(run, 2.5)).toMatchObject({ surrenderOffered: true, threats: [] });
    expect(after(order(run, REFUSE), 2.5).threats).toMatchObject([{ name: 'Overload', room: 'pilot' }]);
  });

  test('with no crew neither boards nor surrenders', () => {
    expect(movesIn(playFor(beaten('boarder', { enemy: { crew: [] } }), 1400))).toEqual(['ram', 'overload']);
  });

  test('is not one whose gun is only slow, locked or hacked', () => {
    for (const trouble of [{}, { locks: [900, 900] }, { hacked: true }]) {
      const [run, weapons] = withBrokenGun('brawler');
      Object.assign(weapons, trouble);
      expect(movesIn(playFor(run, 600))).toEqual([]);
    }
  });

  test('makes no move at a last stand, or in Flight school', () => {
    const script = [{ id: 'stand', when: { kind: 'after_seconds', seconds: 0 }, then: { kind: 'last_stand' } }];
    expect(movesIn(playFor(beaten('brawler', { script }), 600))).toEqual([]);
    expect(movesIn(playFor(beaten('brawler', { lastMoves: PROLOGUE.flight.lastMoves ?? true }), 600))).toEqual([]);
  });

  test('goes through with a ram though its gun is mended, and then fights on', () => {
    const [run, weapons] = withBrokenGun('brawler');
    run.state.crew.forEach((member) => (member.posted = true));
    weapons.broken = 2;
    playFor(run, 480);
    weapons.broken = 0;
    after(run, 30);
    expect([movesIn(run), eventsOf(run, 'threat_done').length, statusOf(run)]).toEqual([['ram'], 1, 'realtime']);
    expect(eventsOf(run, 'shot_fired')).not.toEqual([]);
  });
});

describe('boarders', () => {
  test('who are aboard when a reactor goes are lost, so the veteran recalls its own', () => {
    const [left, led] = [aboardTheirs('ion_jailer'), aboardTheirs('ion_jailer')];
    for (const run of [left, led]) for (const member of run.state.crew) member.posted = true;
    after(left, 25);
    expect(eventsOf(left, 'crew_died')).toMatchObject([{ crew: 'b', cause: 'ship_lost' }]);
    const recalling = (view) => shipVeteran(view).filter(({ kind }) => kind === 'recall_boarders');
    expect(summaryOf(playFor(led, 1500, recalling))).toMatchObject({ ending: 'destroyed', player: { fallen: [] } });
  });

  test('of either side stop fighting at a surrender, and yours come home', () => {
    const run = aboardTheirs('volley_gunner');
    Object.assign(run.state.crew.at(-1), { aboard: 'player', tile: run.state.crew[0].tile });
    after(run, 2);
    run.state.enemy.hull = 2;
    wait(run, 1);
    order(run, { kind: 'answer_surrender', accept: true });
    expect(run.state.crew[0].task).toBe('fighting');
    expect([statusOf(run), ...crewAfter(run.state).map(({ isAlive }) => isAlive)]).toEqual(['victory', true, true]);
  });
});

test('the veteran aims at the room that stops a countdown', () => {
  const run = beaten('ion_jailer', {
    player: { weapons: [gun({ charge: 80 })], power: { weapons: 2 } },
    enemy: { without: ['shields'] },
  });
  expect(summaryOf(playFor(run, 480, shipVeteran)).player.weapons[0].target).toBe('pilot');
});

test.each(['brawler', 'ion_jailer', 'coward', 'boarder'])('a forecast keeps the count of a %s', (captain) => {
  const run = playFor(beaten(captain), 600);
  const { fight } = imagine(sightingOf(run.state, run.game.setup), Random.fromSeed('forecast'));
  const countsOf = ({ threats = [], fleeAt, lastMoves }) => ({ threats, fleeAt, lastMoves });
  expect(countsOf(fight)).toEqual(countsOf(run.state));
});

test.each(['ram', 'overload', 'board', 'run'])('a save in the middle of the move %s plays on alike', async (move) => {
  const raider = SHIP_CONTENT.enemies.find(({ systems }) => systems.some(({ id }) => id === 'teleporter'));
  const run = await begin('skirmish', { enemy: raider.id });
  const count = move === 'run' ? { fleeAt: 90 } : { threats: [{ slot: move, stepsLeft: 90, isStopped: false }] };
  Object.assign(run.state, { lastMoves: [move], beatenSteps: 300, ...count }).enemy.jumpCharge = FULL_JUMP_CHARGE;
  const { run: reloaded } = await openFile({
    name: 'save',
    bytes: new TextEncoder().encode(saveText(playFor(run, 40))),
  });
  expect(hashRun(playFor(reloaded, 90))).toBe(hashRun(playFor(run, 90)));
  expect(eventsOf(reloaded, move === 'run' ? 'fight_ended' : 'threat_done')).toHaveLength(1);
});

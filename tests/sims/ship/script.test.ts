import { describe, expect, test } from 'vitest';
import { flagshipsWith } from '../../../src/content/flagship-content';
import { resolveShip } from '../../../src/content/resolve/ship';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { startRun, summaryOf } from '../../../src/kernel/run';
import { fightSchema } from '../../../src/sims/ship/schema';
import { eventsOf, order, playFor } from '../playing';
import { after, gun, range, target } from './range';

const at = (seconds) => ({ kind: 'after_seconds', seconds });
const say = (id, when) => ({ id, when, then: { kind: 'say', speaker: 'tarn', name: 'Tarn', line: id } });
const LAST_STAND = { id: 'stand', when: at(0), then: { kind: 'last_stand' } };
const SURGE = {
  id: 'surge',
  when: at(1),
  then: {
    kind: 'surge',
    name: 'Surge',
    advice: 'Duck.',
    warningSeconds: 3,
    payload: { class: 'laser', damage: 1 },
    salvos: 2,
    repeat: { seconds: 10, growth: 1 },
  },
};
const ARMED = { weapons: [gun()], power: { weapons: 4 } };

describe('a script', () => {
  test('speaks each line once, when its time or its hull comes, and play goes on', () => {
    const run = range({
      player: ARMED,
      script: [say('hurt', { kind: 'enemy_hull', atMost: 28 }), say('hello', at(1))],
    });
    order(run, target('hold_a'));
    expect([after(run, 1), after(run, 3), after(run, 8)].map(({ speech }) => speech?.line)).toEqual([
      'hello',
      'hurt',
      undefined,
    ]);
    expect(eventsOf(run, 'script_fired').map(({ id }) => id)).toEqual(['hello', 'hurt']);
  });

  test('announces a surge, fires it on time, and repeats it larger', () => {
    const run = range({ script: [SURGE] });
    expect(after(run, 2).surge).toMatchObject({ name: 'Surge', shots: 2, stepsLeft: 120 });
    expect(after(run, 5)).toMatchObject({ surge: null, player: { hull: 28 } });
    expect(after(run, 10).player.hull).toBe(25);
    expect(eventsOf(run, 'surge_warning', 'surge').map(({ t }) => t / 60)).toEqual([1, 4, 11, 14]);
  });

  test('a preset tied to an incoming volley answers a surge', () => {
    const run = order(range({ script: [SURGE] }), { kind: 'tie_preset', preset: 'brace', moment: 'volley_incoming' });
    expect(after(run, 2).player.power.shields).toBe(8);
  });
});

describe('at its last stand', () => {
  test('even a coward neither runs nor surrenders', () => {
    const run = range({ captain: 'coward', enemy: { carried: { startingHull: 2 } }, script: [LAST_STAND] });
    expect(after(run, 90).ending).toBeNull();
    expect(eventsOf(run, 'enemy_fleeing', 'surrender_offered', 'stalemate_warning')).toEqual([]);
  });

  test('a ship fights on with its crew dead, until its hull is gone', () => {
    const script = [LAST_STAND, say('alone', { kind: 'enemy_crew_lost' })];
    const run = order(range({ player: ARMED, enemy: { hull: 12 }, script }), target('hold_b'));
    expect(after(run, 10)).toMatchObject({ ending: null, speech: { line: 'alone' } });
    expect(after(run, 10).ending).toBe('destroyed');
  });
});

test.each(flagshipsWith([]).flatMap(({ phases }) => phases))(
  '$title ends by its surges alone, though the flagship has no guns',
  ({ design, script }) => {
    const { game } = range({ player: { hull: 5, power: { shields: 8, engines: 8 }, crew: ['ada cairn pilot'] } });
    const enemy = resolveShip({ ...design, weapons: [], drones: [], crew: [] }, SHIP_CONTENT, 'enemy');
    const run = startRun({ ...game, setup: { ...game.setup, enemy, script, captain: design.temperament } }, 'flagship');
    expect(playFor(run, 20 * 60 * 60).state.outcome).toBe('defeat');
    expect(fightSchema.parse(run.state)).toEqual(run.state);
    expect(summaryOf(run).enemy.hull).toBe(design.hull);
  },
);

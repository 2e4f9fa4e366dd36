import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../src/kernel/run';
import { traitDesignSchema } from '../../../src/sims/ship/schema';
import { eventsOf } from '../playing';
import { after, range, systemOf } from './range';

function threatened(threat, player = {}) {
  const threats = [{ name: 'Ram', system: 'engines', seconds: 5, do: { ram: 4 }, ...threat }];
  const trait = traitDesignSchema.parse({
    id: 'test',
    name: 'Test',
    description: '',
    advice: '',
    home: 'engines',
    threats,
  });
  return range({ player, enemy: { carried: { traits: [{ ...trait, room: 'engines' }] } } });
}
const hulls = ({ player, enemy }) => [player.hull, enemy.hull];

describe('a threat', () => {
  test('counts down in plain view, and a ram passes shields and costs the rammer half', () => {
    const run = threatened({}, { without: ['sensors'], power: { shields: 4 } });
    expect(after(run, 2).threats).toMatchObject([{ room: 'engines', stepsLeft: 180, damage: 4, dodgePercent: 0 }]);
    expect(hulls(after(run, 10))).toEqual([26, 28]);
    expect(eventsOf(run, 'threat_done')).toMatchObject([{ t: 300 }]);
    expect(summaryOf(run).threats).toEqual([]);
  });

  test('may repeat', () => {
    expect(hulls(after(threatened({ repeats: true }), 10))).toEqual([22, 26]);
  });

  test.each([
    ['resets', [{ stepsLeft: 240 }]],
    ['pauses', [{ stepsLeft: 120 }]],
    ['ends', []],
  ])('%s when enough bars are broken', (whenBroken, left) => {
    const run = threatened({ whenBroken, bars: 2 });
    const engines = systemOf(run.state.enemy, 'engines');
    for (const [broken, seconds] of [
      [1, 2],
      [2, 9],
      [0, 1],
    ]) {
      engines.broken = broken;
      after(run, seconds);
    }
    expect(summaryOf(run).threats).toMatchObject(left);
    expect(eventsOf(run, 'threat_stopped')).toHaveLength(1);
  });

  test('is held by ions on every bar, and by its conditions', () => {
    const locked = threatened({});
    const engines = systemOf(locked.state.enemy, 'engines');
    engines.locks = Array(engines.bars).fill(300);
    for (const run of [locked, threatened({ while: { shields: 'up' } })])
      expect(after(run, 2).threats).toMatchObject([{ status: 'held', stepsLeft: 300 }]);
  });

  test('an overload wrecks the ship, and each shield layer takes a point of the blast', () => {
    const run = threatened({ do: { overload: 5 } }, { power: { shields: 4 } });
    expect(summaryOf(run).threats).toMatchObject([{ damage: 3, dodgePercent: null }]);
    expect(after(run, 6)).toMatchObject({ ending: 'destroyed', player: { hull: 27, shields: 0 }, enemy: { hull: 0 } });
  });
});

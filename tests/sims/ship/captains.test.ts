import { describe, expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { openFile } from '../../../src/files/open';
import { saveText } from '../../../src/files/save';
import { isOutcome } from '../../../src/kernel/contract';
import { entriesOf } from '../../../src/kernel/log';
import { choicesOf, copyRun, hashRun, refusalOf, statusOf, step, summaryOf } from '../../../src/kernel/run';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { begin, eventsOf, order, playFor } from '../playing';
import { after, gun, power, range, systemOf } from './range';

const HAZARDS = SHIP_CONTENT.hazards.map(({ id }) => id);

const ARMED = {
  weapons: [gun({ charge: 12 }), gun({ charge: 28 })],
  power: { weapons: 8 },
  crew: ['a human pilot', 'b human engines'],
};
const firingTimes = (run) => [...new Set(eventsOf(run, 'shot_fired').map(({ t }) => t))];

describe('temperaments', () => {
  test('a brawler staggers its fire, and a volley gunner does not', () => {
    const [brawler, gunner] = ['brawler', 'volley_gunner'].map((captain) =>
      playFor(range({ captain, enemy: ARMED }), 480),
    );
    expect([firingTimes(brawler).length, firingTimes(gunner).length, eventsOf(gunner, 'shot_fired').length]).toEqual([
      3, 1, 2,
    ]);
  });

  test("an ion jailer holds its fire until the player's guard drops", () => {
    const player = { power: { shields: 6, engines: 6 }, crew: ['a human pilot'] };
    const run = playFor(range({ captain: 'ion_jailer', player, enemy: { ...ARMED, without: ['hacking'] } }), 1200);
    expect(firingTimes(run)).toEqual([]);
    expect(firingTimes(playFor(order(run, power('shields', 0)), 40))).toHaveLength(1);
  });

  test('a boarder sends its party over', () => {
    const run = playFor(range({ captain: 'boarder', enemy: { crew: ['a human pilot', 'b skarrow teleporter'] } }), 700);
    expect(eventsOf(run, 'boarded')).toMatchObject([{ side: 'player', crew: ['enemy_b'] }]);
  });

  test('a hurt coward gives warning and jumps, unless its helm is broken', () => {
    const run = range({ captain: 'coward', enemy: { crew: ['a human pilot'] } });
    run.state.enemy.hull = 15;
    const pinned = copyRun(playFor(run, 900));
    systemOf(pinned.state.enemy, 'pilot').broken = 3;
    expect(eventsOf(playFor(run, 400), 'enemy_fleeing', 'fight_ended')).toMatchObject([
      { t: 1 },
      { t: 1201, outcome: 'draw', ending: 'jumped' },
    ]);
    expect(statusOf(playFor(pinned, 400))).toBe('realtime');
  });
});

test('a surrender waits for an answer, and is offered once', () => {
  const run = range({ captain: 'volley_gunner' });
  run.state.enemy.hull = 2;
  step(run);
  expect(statusOf(run)).toBe('waiting');
  expect(statusOf(order(copyRun(run), choicesOf(run)[0]))).toBe('victory');
  expect(statusOf(playFor(order(run, { kind: 'answer_surrender', accept: false }), 600))).toBe('realtime');
});

test('when neither ship can hurt the other, the enemy leaves', () => {
  expect(eventsOf(playFor(range({ captain: 'brawler' }), 10_000), 'stalemate_warning', 'fight_ended')).toMatchObject([
    { t: 3300 },
    { t: 4500, outcome: 'draw', ending: 'stalemate' },
  ]);
});

describe('sensors', () => {
  const HIDDEN_BELOW = {
    1: (state) => {
      systemOf(state.enemy, 'medbay').broken = 2;
      systemOf(state.enemy, 'shields').bars = 7;
      Object.assign(state.enemy.rooms[0], { air: 12, fire: 1 });
      state.enemy.doors[0] = true;
    },
    2: (state) => Object.assign(state.crew.at(-1), { health: 3, tile: 0 }),
    3: (state) => Object.assign(state.enemy.weapons[0], { charge: 719, target: 2, hold: true }),
  };
  const outlook = (run) => {
    const summary = summaryOf(run);
    const choices = choicesOf(run);
    return [
      summary,
      choices,
      refusalOf(run, { kind: 'hack', system: 'medbay' }),
      shipVeteran({ t: 0, summary, choices }),
    ];
  };

  test.each([0, 1, 2, 3].flatMap((level) => [1, 2, 3].map((secret) => [level, secret])))(
    'at level %i show what level %i reveals only if they reach it',
    (level, secret) => {
      const player = { bars: { sensors: level || 1 }, weapons: [gun({ class: 'ion' }), gun()], power: { hacking: 1 } };
      const run = range({
        player,
        enemy: { ...ARMED, power: { weapons: 2, shields: 2 } },
        hazard: level ? 'none' : 'nebula',
      });
      const altered = copyRun(run);
      HIDDEN_BELOW[secret](altered.state);
      expect(JSON.stringify(outlook(altered)) === JSON.stringify(outlook(run))).toBe(level < secret);
    },
  );

  test('gain a level when manned', () => {
    expect(after(range({ player: { bars: { sensors: 1 }, crew: ['a human sensors'] } }), 1).player.sensors).toBe(2);
  });
});

describe('the veteran', () => {
  const TEN_MINUTES = 36_000;

  test.each(SHIP_CONTENT.ships.map(({ id }) => id))(
    'in the %s ends its fights within ten minutes, unrefused, moving power at most once in 5 s',
    async (ship) => {
      // The ships share the enemies out, so that each is met once.
      const { ships, enemies } = SHIP_CONTENT;
      const share = enemies.filter((_, index) => ships[index % ships.length].id === ship);
      for (const [index, { id: enemy }] of share.entries()) {
        const run = playFor(
          await begin('skirmish', { ship, enemy, hazard: HAZARDS[index % HAZARDS.length] }),
          TEN_MINUTES,
          shipVeteran,
        );
        const moves = [
          ...new Set(
            entriesOf(run.commands)
              .filter(({ command }) => command.kind === 'power')
              .map(({ t }) => t),
          ),
        ];
        const hasty = moves.filter((t, move) => move > 0 && t - moves[move - 1] < 300);
        expect([enemy, isOutcome(statusOf(run)), eventsOf(run, 'refused'), hasty]).toEqual([enemy, true, [], []]);
      }
    },
  );
});

test('a save with shots in flight lands them just the same', async () => {
  const run = await begin('skirmish');
  while (summaryOf(run).shots.length === 0) playFor(run, 10, shipVeteran);
  const { run: reloaded } = await openFile({ name: 'save', bytes: new TextEncoder().encode(saveText(run)) });
  expect(hashRun(playFor(reloaded, 600, shipVeteran))).toBe(hashRun(playFor(run, 600, shipVeteran)));
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { everythingWith } from '../../src/content/packs/everything';
import { checkNewPack } from '../../src/content/packs/load';
import { readPack } from '../../src/content/packs/read';
import { loadGame } from '../../src/games/scenarios';
import { startRun, summaryOf } from '../../src/kernel/run';
import { playFor } from '../sims/playing';
import { packText } from './guide';

const BASE = everythingWith([]);
const read = (contents) => readPack({ name: 'p.json', text: packText(contents) });
const augments = (rules) => ({ augments: [{ id: 'a', name: 'A', price: 9, ...rules }] });
const hazards = (rules) => ({ hazards: [{ id: 'h', name: 'H', look: 'nebula', ...rules }] });
const traits = (rules) => ({ traits: [{ id: 't', name: 'T', description: '', advice: '', home: 'pilot', ...rules }] });
const oldAugments = (rules) => ({ version: 1, ...augments({ description: 'Old.', ...rules }) });
const { modifiers: _modifiers, ability: RALLY, ...HUMAN } = BASE.species[0];

test.each([
  [augments({ modifiers: [{ stat: 'evasoin', add: 1 }] }), /line 11, .*unknown stat "evasoin". Did you mean "evasion"/],
  [
    augments({ modifiers: [{ stat: 'evasion', add: 1, while: { unpowerd: 'oxygen' } }] }),
    /line 14, .*mean "unpowered"/,
  ],
  [augments({ reactions: [{ on: 'doge', do: { charge: 1 } }] }), /line 11, .*Did you mean "dodge"/],
  [augments({ reactions: [{ on: 'dodge', do: { chrage: 1 } }] }), /line 13, .*Did you mean "charge"/],
  [augments({ reactions: [{ on: 'dodge', do: {} }] }), /do: needs one of charge/],
  [augments({ reactions: [{ on: 'dodge', do: { charge: 1 }, cooldown: 0 }] }), /cooldown: must be at least 1/],
  [augments({ modifiers: [{ stat: 'reactor' }] }), /needs "add" or "times"/],
  [augments({ modifiers: [{ stat: 'fuel_saver', times: 2 }] }), /unknown key "times"/],
  [augments({ modifiers: [{ stat: 'fuel_saver', add: 2, while: { cloaked: true } }] }), /unknown key "while"/],
  [augments({}), /augments\[0\]: does nothing/],
  [{ species: [{ ...HUMAN, modifiers: [{ stat: 'evasion', add: 1 }] }] }, /unknown stat "evasion"/],
  [traits({}), /traits\[0\]: does nothing/],
  [traits({ shares: 'weapons' }), /shares: needs a room of its own/],
  [traits({ modifiers: [{ stat: 'self_repiar', add: 1 }] }), /line 13, .*Did you mean "self_repair"/],
  [traits({ fits: { drones: ['wosp'] } }), /line 13, .*unknown drone "wosp". Did you mean "wasp"/],
  [
    { enemies: [{ ...BASE.enemies[0], traits: ['raider'] }] },
    /line \d+, .*unknown trait "raider". Did you mean "raiders"/,
  ],
  [{ species: [{ ...HUMAN, ability: { ...RALLY, do: { lnuge: 5 } } }] }, /line \d+, .*Did you mean "lunge"/],
  [{ species: [{ ...HUMAN, ability: { ...RALLY, modifiers: [] } }] }, /needs both "modifiers" and the "seconds"/],
  [{ perks: [{ id: 'p', name: 'P', modifiers: [{ stat: 'maning', add: 5 }] }] }, /line 10, .*Did you mean "manning"/],
  [{ perks: [{ id: 'p', name: 'P', stats: { sped: 1 } }] }, /line 9, .*Did you mean "speed"/],
  [{ perks: [{ id: 'p', name: 'P' }] }, /perks\[0\]: does nothing/],
  [hazards({ strikes: { seconds: [9, 3] } }), /shorter wait first/],
  [hazards({ strikes: { seconds: [3, 9], flare: true } }), /time for a flare's warning/],
  [hazards({ strikes: { seconds: [3, 9] } }), /strikes: does nothing/],
  [hazards({ reactions: [{ on: 'hazard_strike', do: { fires: 1 } }] }), /can never happen/],
  [
    { sectors: [{ ...BASE.sectors[0], hazards: ['nebla'] }] },
    /hazards\[0\]: unknown hazard "nebla". Did you mean "nebula"/,
  ],
  [oldAugments({ effect: 'platng', amount: 5 }), /line 10, augments\[0\].effect: .*Did you mean "plating"/],
  [oldAugments({ effect: 'plating', amount: 500 }), /line 11, augments\[0\].amount: must be at most 100/],
  [{ version: 1, species: [{ ...HUMAN, handiness: 9 }] }, /species\[0\].handiness: must be at most 5/],
])('a mistake is told: %j', (contents, message) => {
  expect(() => checkNewPack(read(contents), [])).toThrow(message);
});

test('a version 1 pack is migrated, however its keywords are spelt', () => {
  const pack = read({
    ...oldAugments({ Effect: 'Weapon Speed', amount: 5 }),
    species: [{ ...HUMAN, handiness: 2, learning: 1, fireproof: true, breathes: false }],
    sectors: [{ ...BASE.sectors[0], hazards: ['Ion-Storm'] }],
  });
  expect(everythingWith([pack]).augments.at(-1)).toMatchObject({
    description: 'Old. Each bar of Weapons gives 5% more charge.',
    modifiers: [{ stat: 'weapon_speed', add: 5 }],
  });
  expect(pack.lists.species[0].modifiers).toEqual([
    { stat: 'repair_speed', times: 2 },
    { stat: 'fire_damage', times: 0 },
    { stat: 'suffocation', times: 0 },
  ]);
  expect(pack.lists.sectors[0].hazards).toEqual(['ion_storm']);
});

test("a pack's hazard is fought in, and described by its rules", async () => {
  const text = packText(
    hazards({
      strikes: { seconds: [2, 4] },
      modifiers: [{ stat: 'reactor', add: -2 }],
      reactions: [{ on: 'hazard_strike', do: { asteroids: 2 } }],
    }),
  );
  const game = await loadGame({ scenario: 'skirmish', options: { hazard: 'h' }, packs: [{ name: 'p', text }] });
  const summary = summaryOf(playFor(startRun(game, 'a'), 250));
  expect(summary).toMatchObject({ hazard: 'h', player: { reactor: game.setup.player.reactor - 2 } });
  expect(summary.shots.filter((shot) => shot.class === 'asteroid').length).toBeGreaterThanOrEqual(4);
  expect(game.setup.hazard.description).toBe(
    'It strikes every 2 to 4 s. Reactor bars −2. When the hazard strikes, the ship faces 2 asteroids.',
  );
});

test("the manual's example is a good pack", () => {
  const [, text] = /```jsonc\n(.*?)```/s.exec(readFileSync('docs/modding/modifiers.md', 'utf8'));
  const pack = readPack({ name: 'example', text });
  checkNewPack(pack, []);
  expect(everythingWith([pack]).augments.at(-1).description).toBe(
    'While Oxygen has no power: Reactor bars +2. On a dodge, armed weapons gain 15% charge, at most once every 2 s.',
  );
});

import { expect, test } from 'vitest';
import species from '../../../src/content/base/ships/species.json';
import { ROOM_KINDS } from '../../../src/content/derelict-content';
import { CATALOGUE, MONSTERS } from '../../../src/content/ground-content';
import { loadGame } from '../../../src/games/scenarios';
import { isOutcome } from '../../../src/kernel/contract';
import { range } from '../../../src/kernel/lists';
import { Random } from '../../../src/kernel/random';
import { startRun, statusOf } from '../../../src/kernel/run';
import { speciesSchema } from '../../../src/sims/ship/schema';
import { newSheet } from '../../../src/sims/crew/sheet';
import { drawnSetup, haulOf } from '../../../src/sims/derelict/aftermath';
import { crewEncounter, drawEncounter } from '../../../src/sims/battle/setup/encounters';
import { DEFAULT_MAP } from '../../../src/sims/battle/setup/placement';
import { lineUp } from '../../../src/sims/battle/setup/start';
import { derelictSchema, derelictSetupSchema } from '../../../src/sims/derelict/schema';
import { awayTeamOf, fighterOf, nearDeathIn } from '../../../src/sims/battle/aftermath';
import { lineupSchema } from '../../../src/sims/battle/schema';
import { eventsOf, playFor } from '../playing';

const derelict = await loadGame({ scenario: 'derelict', options: {} });
const boarding = await loadGame({ scenario: 'boarding', options: {} });

function crewOf(count) {
  return species.slice(0, count).map((kind) => {
    const sheet = { ...newSheet(kind.id, kind.name, kind.stats), weapon: CATALOGUE.items[0] };
    return fighterOf(sheet, speciesSchema.parse(kind));
  });
}

function explore(party, { depth = 3, seed = 'a', extraSight = 0, monsters = MONSTERS } = {}) {
  const recipe = { rooms: 10, depth, scaling: 'depth', monsters, kinds: ROOM_KINDS };
  const setup = drawnSetup(recipe, party, CATALOGUE.items, Random.fromSeed(seed), {
    sensors: extraSight * 3,
    teleporter: false,
    hacking: false,
    drone: false,
    cloneBay: false,
  });
  return startRun({ ...derelict, setup }, seed);
}

function board(party, depth, seed) {
  const enemies = drawEncounter(MONSTERS, crewEncounter(depth, party.length), Random.fromSeed(seed));
  return startRun({ ...boarding, setup: { lineup: lineUp('Hold', DEFAULT_MAP, awayTeamOf(party), enemies) } }, seed);
}

test.each([1, 2, 3, 4])('an expedition of %i can be saved, ends, and reports its haul', (count) => {
  const run = explore(crewOf(count));
  expect(derelictSetupSchema.parse(run.game.setup)).toEqual(run.game.setup);
  expect(isOutcome(statusOf(playFor(run, 1000)))).toBe(true);
  const rooms = new Set(eventsOf(run, 'room_entered').map(({ room }) => room));
  const scrap = statusOf(run) === 'defeat' ? 0 : run.state.scrap;
  expect(haulOf(derelictSchema.parse(run.state), run.game.setup)).toMatchObject({ roomsEntered: rooms.size, scrap });
});

test('keeping only the items that can drop loses no loot', () => {
  const monsters = MONSTERS.map((monster) => ({ ...monster, loot: [{ item: 'surgeons_draught', percent: 100 }] }));
  const [lean, full] = [explore(crewOf(4), { monsters }), explore(crewOf(4), { monsters })];
  expect(lean.game.setup.items.length).toBeLessThan(CATALOGUE.items.length);
  full.game.setup.items = CATALOGUE.items;
  expect(eventsOf(playFor(lean, 1000), 'loot_dropped')).not.toEqual([]);
  expect(eventsOf(lean, 'loot_dropped')).toEqual(eventsOf(playFor(full, 1000), 'loot_dropped'));
});

test('extra sight shows one more monster wherever one was hidden', () => {
  const hidden = (extraSight) =>
    explore(crewOf(4), { depth: 8, extraSight }).state.rooms.map(({ monsters, visible }) => monsters.length - visible);
  expect(Math.max(...hidden(0))).toBeGreaterThan(0);
  expect(hidden(1)).toEqual(hidden(0).map((count) => Math.max(0, count - 1)));
});

test('a team that is wiped out brings nothing', () => {
  const { state } = explore(crewOf(1));
  Object.assign(state, { scrap: 30, stash: [CATALOGUE.items[0]] });
  state.party[0].health = 0;
  expect(haulOf(state, {})).toMatchObject({ scrap: 0, stash: [] });
});

test('a brush with death is remembered after a potion, in a fight and after it', () => {
  const potions = range(9).map(() => CATALOGUE.items.find(({ id }) => id === 'health_potion'));
  const frail = crewOf(1).map((fighter) => ({
    ...fighter,
    stats: { ...fighter.stats, defense: 7 },
    health: 21,
    items: potions,
  }));
  const { state: battle } = playFor(board(frail, 3, 'a'), 100);
  expect(battle.units[0].health).toBeGreaterThan(20);
  expect(nearDeathIn(battle)).toEqual(['human']);
  expect(nearDeathIn(playFor(board(crewOf(1), 1, 'a'), 100).state)).toEqual([]);

  const run = explore(frail, { depth: 1 });
  run.state.threshold = 100;
  expect(haulOf(playFor(run, 1000).state, run.game.setup).nearDeath).toEqual(['human']);
});

test.each([1, 2, 3, 4])('%i of the crew, drawn as their species, win most boarding actions at depth 3', (count) => {
  const runs = range(20).map((seed) => playFor(board(crewOf(count), 3, `${seed}`), 200));
  expect(lineupSchema.parse(runs[0].game.setup.lineup).units[count - 1].look.body).toBe(species[count - 1].body);
  expect(runs.filter((run) => statusOf(run) === 'victory').length).toBeGreaterThanOrEqual(15);
});

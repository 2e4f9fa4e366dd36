// Whole games, beyond the short ones of the contract. If one fails, play has changed: see contract.test.ts.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVENTS } from '../../src/content/event-content';
import { playHashOf } from '../../src/files/play-hash';
import { random } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { seenOption } from '../../src/games/scenarios/seen-events';
import { startRun } from '../../src/kernel/run';
import { reworded } from '../files/reworded';
import { begin, eventsOf, goldenOf } from './playing';
import { SHIP_CONTENT } from '../../src/content/ship-content';

const HAZARDS = SHIP_CONTENT.hazards.map(({ id }) => id);

const SHIPS = ['wayfarer', 'apiary', 'uninvited', 'second_thought'];
const ENEMIES = ['life_sentence', 'house_call', 'blunt_instrument', 'fair_weather', 'slag_mule'];
const SEEN = seenOption(EVENTS.filter((_, index) => index % 3 > 0).map(({ id }) => id));

/** Hockey is a third of a voyage's steps, so only one ship stops for it. */
function passingStations(run) {
  return (view) => (run.state.scene.kind === 'station' ? [{ kind: 'pass_by' }] : run.game.veteran(view));
}

test.each([
  ['wayfarer', 'golden', { flagship: 'long_memory' }],
  ['apiary', 'golden', { flagship: 'curtain_wall' }],
  ['uninvited', 'golden', { flagship: 'bad_harvest' }],
  ['second_thought', 'golden', { seen: SEEN }],
])('a voyage in the %s, through all five sectors and the flagship', async (ship, seed, options) => {
  const run = await begin('voyage', { ship, difficulty: 'easy', ...options }, seed);
  play(run, { bot: ship === 'wayfarer' ? run.game.veteran : passingStations(run) });
  expect(eventsOf(run, 'sector_entered').map(({ sector }) => sector)).toEqual([1, 2, 3, 4, 5]);
  expect(run.state.ending).toBe('flagship_beaten');
  expect(eventsOf(run, 'refused')).toEqual([]);
  // A whole voyage has events of nearly every kind, and the words of none may count.
  const samples = Object.values(Object.fromEntries(eventsOf(run).map((event) => [event.kind, event])));
  expect(samples.filter((event) => playHashOf(reworded(event)) !== playHashOf(event))).toEqual([]);
  expect(goldenOf(run)).toMatchSnapshot();
});

test("a voyage at a rank, in a ship with a quirk, with every augment aboard and a pack's species", async () => {
  const packs = [{ name: 'gadgets', text: readFileSync('tests/fixtures/packs/v1-gadgets.json', 'utf8') }];
  const options = { ship: 'barefaced', rank: '11' };
  const run = startRun(await loadGame({ scenario: 'voyage', options, packs }), 'golden');
  const { augments, species } = run.game.setup;
  run.state.ship.augments = augments.flatMap(({ id }) => (id.startsWith('cheap_') ? id : []));
  run.state.crew.forEach((member, index) => (member.species = species.at(-1 - index).id));
  play(run, { bot: run.game.veteran, until: 25_000 });
  expect(eventsOf(run, 'fight_ended').length).toBeGreaterThan(4);
  expect(goldenOf(run)).toMatchSnapshot();
});

test.each(HAZARDS.map((hazard, index) => [hazard, index]))('fights with the hazard %s', async (hazard, index) => {
  const goldens = [];
  for (const [offset, ship] of SHIPS.entries()) {
    const run = await begin('skirmish', { ship, enemy: ENEMIES[(index + offset) % ENEMIES.length], hazard }, 'golden');
    goldens.push(goldenOf(play(run, { bot: offset % 2 ? random : run.game.veteran, until: 6000 })).history);
  }
  expect(goldens).toMatchSnapshot();
});

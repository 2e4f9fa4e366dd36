import { describe, expect, test } from 'vitest';
import { checkEvent } from '../../src/content/checks/events';
import { CATALOGUE, MONSTERS } from '../../src/content/ground-content';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { EVENTS } from '../../src/content/event-content';
import { SECTORS } from '../../src/content/voyage-content';
import { copyRun } from '../../src/kernel/run';
import { SYSTEMS } from '../../src/sims/ship/systems/list';
import { order } from '../sims/playing';
import { setOut } from '../sims/voyage/aboard';
import { voyageSchema } from '../../src/sims/voyage/events/schema';

const CONTENT = { ...SHIP_CONTENT, items: CATALOGUE.items, monsters: MONSTERS, sectors: SECTORS, events: EVENTS };
const effectsOf = ({ choices }) =>
  choices.flatMap(({ results }) => results.flatMap(({ effects, then }) => [effects, then?.prize?.effects ?? {}]));
const PROLOGUE_FLAGS = ['tall_edgtheow', 'waylaid_julius', 'luke'].flatMap((id) => [
  `${id}_released`,
  `${id}_ransomed`,
]);

test('there are at least 80 events and 10 augments, and no two events share an id, a name or a scene', () => {
  expect([EVENTS.length >= 80, SHIP_CONTENT.augments.length >= 10]).toEqual([true, true]);
  for (const key of ['id', 'name', 'text']) expect(new Set(EVENTS.map((event) => event[key])).size).toBe(EVENTS.length);
});

test('every reference resolves, and one that does not is named', () => {
  for (const event of EVENTS) checkEvent(event, CONTENT, [event.id]);
  expect(() => checkEvent({ ...EVENTS[0], sectors: ['the_hash'] }, CONTENT, [])).toThrow('the_hush');
  const doomriders = EVENTS.find(({ id }) => id === 'the_doomriders');
  expect(() => checkEvent(doomriders, { ...CONTENT, monsters: MONSTERS.slice(0, 1) }, [])).toThrow('raider');
});

test('every event can come up: by chance, or by a flag or a quest from one that can', () => {
  const reached = new Set();
  const [flags, quests] = [new Set(PROLOGUE_FLAGS), new Set()];
  const hasPlace = ({ sectors, earliest }) =>
    SECTORS.some(({ id, numbers }) => (!sectors.length || sectors.includes(id)) && Math.max(...numbers) >= earliest);
  for (let before = -1; reached.size > before;) {
    before = reached.size;
    for (const event of EVENTS) {
      if (event.where === 'quest' ? !quests.has(event.id) : !hasPlace(event) || (event.flag && !flags.has(event.flag)))
        continue;
      reached.add(event.id);
      for (const { flag, quest } of effectsOf(event))
        [flags.add(flag), quests.add(quest)].forEach((set) => set.delete(undefined));
    }
  }
  expect(EVENTS.map(({ id }) => id).filter((id) => !reached.has(id))).toEqual([]);
  const read = EVENTS.flatMap(({ flag, choices }) => [flag, ...choices.map(({ needs }) => needs?.flag)]).filter(
    Boolean,
  );
  expect(new Set(read)).toEqual(flags);
});

/** Gives the ship what a choice needs, within what a real ship could have. */
function provide({ ship, crew, flags }, { species, skill, item, system, bars = 1, weapon, augment, flag } = {}) {
  if (species) crew[0].species = species;
  if (skill) crew[0].skills[skill] = 100;
  if (item) ship.locker.push(item);
  if (weapon) ship.weapons.push(SHIP_CONTENT.weapons.find((spec) => spec.class === weapon).id);
  if (augment) ship.augments = [augment];
  if (flag) flags.push(flag);
  if (system) ship.systems.find(({ id }) => id === system).bars = Math.min(bars, SYSTEMS[system].mostBars);
}

describe.each(EVENTS)('$id', (event) => {
  test('every choice can be taken, each effect of each result does something, and it plays on', async () => {
    for (const [index, choice] of event.choices.entries()) {
      const hasSystem = ({ systems }) => systems.some(({ id }) => id === (choice.needs?.system ?? 'pilot'));
      const ship = SHIP_CONTENT.ships.find(hasSystem).id;
      const start = await setOut({ options: { ship }, scrap: 100, scene: { kind: 'story', id: event.id } });
      provide(start.state, choice.needs);
      // So that there is something to repair and to cure.
      start.state.ship.hull -= 10;
      start.state.crew.at(-1).injured = true;
      const endingIn = (result) => {
        const choices = event.choices.with(index, { ...choice, results: [result] });
        const stories = EVENTS.map((other) => (other === event ? { ...event, choices } : other));
        const run = { ...copyRun(start), game: { ...start.game, setup: { ...start.game.setup, stories } } };
        return order(run, { kind: 'choose', choice: index });
      };
      // The scene only tells of it.
      const lasting = ({ state }) => ({ ...state, scene: null, draws: null });
      for (const result of choice.results) {
        const run = endingIn(result);
        expect(run.state.scene.text).not.toMatch(/[{}]/);
        for (const key of Object.keys(result.effects)) {
          const { [key]: _left, ...effects } = result.effects;
          expect(lasting(endingIn({ ...result, effects })), `without its ${key}`).not.toEqual(lasting(run));
        }
        expect(voyageSchema.safeParse(order(run, { kind: 'continue' }).state).error).toBeUndefined();
      }
    }
  });
});

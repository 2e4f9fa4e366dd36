import { describe, expect, test } from 'vitest';
import { eventReach } from '../../src/content/checks/event-reach';
import { checkEventUsed, checkSectorUsed } from '../../src/content/checks/event-use';
import { SHIP_UNLOCKS } from '../../src/content/feat-content';
import { everythingWith } from '../../src/content/packs/everything';
import { addGoods, barsOf } from '../../src/sims/voyage/ship';
import { checkEvent } from '../../src/content/checks/events';
import { CATALOGUE, MONSTERS } from '../../src/content/ground-content';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { EVENTS } from '../../src/content/event-content';
import { SECTORS } from '../../src/content/voyage-content';
import { copyRun, summaryOf } from '../../src/kernel/run';
import { SYSTEMS } from '../../src/sims/ship/systems/list';
import { paceIn } from '../../src/sims/voyage/map/fleet';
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

test('there are at least 240 events and 40 hails, and no two share an id, a name or a scene', () => {
  const hails = EVENTS.filter(({ where }) => where === 'hostile');
  expect(hails.length).toBeGreaterThanOrEqual(40);
  expect(EVENTS.length - hails.length).toBeGreaterThanOrEqual(240);
  for (const key of ['id', 'name', 'text']) expect(new Set(EVENTS.map((event) => event[key])).size).toBe(EVENTS.length);
});

test('every reference resolves, and one that does not is named', () => {
  for (const event of EVENTS) checkEvent(event, CONTENT, [event.id]);
  expect(() => checkEvent({ ...EVENTS[0], sectors: ['the_hash'] }, CONTENT, [])).toThrow('the_hush');
  const doomriders = EVENTS.find(({ id }) => id === 'the_doomriders');
  expect(() => checkEvent(doomriders, { ...CONTENT, monsters: MONSTERS.slice(0, 1) }, [])).toThrow('raider');
});

test('there are six long quests, each of three steps or more, in as many sectors', () => {
  const reach = eventReach({ events: EVENTS, sectors: SECTORS });
  const storylines = new Set(EVENTS.flatMap(({ storyline }) => storyline ?? []));
  expect(storylines.size).toBeGreaterThanOrEqual(6);
  for (const name of storylines) {
    const firstSectors = EVENTS.filter(({ storyline }) => storyline === name).map((step) => reach.numbersFor(step)[0]);
    expect(new Set(firstSectors).size, `steps of ${name}`).toBeGreaterThanOrEqual(3);
  }
});

test('every event and sector passes the checks that a pack’s must, and so can be reached in time', () => {
  const [lists, reach] = [everythingWith([]), eventReach({ events: EVENTS, sectors: SECTORS })];
  for (const event of EVENTS) {
    checkEventUsed(event, lists, reach, [event.id]);
    expect(reach.numbersFor(event), `sectors for ${event.id}`).not.toEqual([]);
  }
  for (const sector of SECTORS) checkSectorUsed(sector, lists, reach, [sector.id]);
  expect(() => checkSectorUsed({ ...SECTORS[3], flag: 'errata_baring' }, lists, reach, [])).toThrow('errata_bearing');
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
  const readers = [
    ...EVENTS.flatMap((event) => [event, ...event.choices.map(({ needs }) => needs), ...(event.consequences ?? [])]),
    ...SECTORS,
    ...SHIP_UNLOCKS,
  ];
  const read = readers.flatMap((reader) => reader?.flag ?? []);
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
  if (system && barsOf(ship, system) === 0) addGoods(ship, 'system', system);
  if (system) ship.systems.find(({ id }) => id === system).bars = Math.min(bars, SYSTEMS[system].mostBars);
}

/** What a choice really did, read from the voyage before and after: "gain scrap", "loss crew" and so on. */
function deedsOf(before, after, { cost = {} }, { effects }) {
  const { scene } = after;
  const spoils = scene.spoils ?? [];
  const sum = (list, count) => list.reduce((total, item) => total + count(item), 0);
  const waiting = (key) => sum(spoils, (each) => Number(key in each));
  const measures = ({ ship, chart, quests, scrap, fuel, missiles }) => ({
    scrap,
    fuel,
    missiles,
    hull: ship.hull,
    fleet: -chart.fleetAt / paceIn(SECTORS.find(({ id }) => id === chart.sector)),
    weapon: ship.weapons.length + ship.cargo.filter(({ mount }) => mount === 'weapon').length,
    drone: ship.drones.length + ship.cargo.filter(({ mount }) => mount === 'drone').length,
    augment: ship.augments.length,
    item: ship.locker.length,
    system: ship.reactor + sum(ship.systems, ({ bars }) => bars),
    chart: Number(chart.isCharted),
    store: chart.beacons.filter(({ wares }) => wares).length,
    quest: quests.length + chart.beacons.filter(({ quest }) => quest).length,
  });
  const [was, is] = [measures(before), measures(after)];
  const changes = Object.keys(was).map((key) => [key, is[key] - was[key] + (cost[key] ?? 0) + waiting(key)]);
  const pairs = before.crew.map((old) => [old, after.crew.find(({ sheet }) => sheet.id === old.sheet.id)]);
  const anyone = (changed) => pairs.some(([old, now]) => now && changed(old, now));
  const practice = ({ skills }) => sum(Object.values(skills), Number);
  const happened = {
    'loss crew': pairs.some(([, now]) => !now),
    'gain crew': after.signedOn > before.signedOn,
    'loss injury': anyone((old, now) => now.injured && !old.injured),
    'gain cure': anyone((old, now) => old.injured && !now.injured),
    'gain skill': anyone((old, now) => practice(now) > practice(old)),
    'loss skill': anyone((old, now) => practice(now) < practice(old)),
    // A level of skill brings a perk of its own.
    'gain perk': effects.perk && anyone((old, now) => now.offers?.length > (old.offers?.length ?? 0)),
    'gain pick': waiting('oneOf') > 0,
    'loss fight': scene.next?.kind === 'ship',
    'loss boarding': scene.next?.kind === 'boarding',
    'gain derelict': scene.next?.kind === 'derelict',
    'gain prize': Object.keys(scene.next?.prize?.effects ?? {}).some((key) => key !== 'flag'),
  };
  // Salvage is told as scrap, though it holds a little of the rest.
  const isExtra = (key, by) => effects.salvage && by > 0 && ['fuel', 'missiles'].includes(key) && !(effects[key] > 0);
  return new Map([
    ...changes.flatMap(([key, by]) => (by && !isExtra(key, by) ? [[`${by > 0 ? 'gain' : 'loss'} ${key}`, by]] : [])),
    ...Object.entries(happened).filter(([, did]) => did),
  ]);
}

/** Each chip that is not borne out, and each deed that no chip tells of. */
function untruthsIn({ chips }, { results }, outcomes) {
  const stakes = chips.filter(({ kind }) => kind === 'gain' || kind === 'loss');
  const named = stakes.map(({ kind, about }) => `${kind} ${about}`);
  const untold = outcomes.flatMap((outcome) => [...outcome.keys()]).filter((deed) => !named.includes(deed));
  const hasSalvage = results.some(({ effects }) => effects.salvage);
  const untrue = stakes.filter(({ kind, about, text, isSure }, index) => {
    // Whether salvage makes up for a lost supply is left to luck.
    if (!isSure && hasSalvage && kind === 'loss' && ['scrap', 'fuel', 'missiles'].includes(about)) return false;
    const amounts = outcomes.flatMap((outcome) => outcome.get(named[index]) ?? []).map(Math.abs);
    const range = [...new Set([Math.min(...amounts), Math.max(...amounts)])].join();
    const isAlways = amounts.length === outcomes.length && about !== 'prize';
    return amounts.length === 0 || isSure !== isAlways || (text.match(/\d+/g)?.join() ?? range) !== range;
  });
  return [...untold, ...untrue.map(({ text }) => text)];
}

const OUTSETS = new Map();
for (const { id } of SHIP_CONTENT.ships) OUTSETS.set(id, await setOut({ options: { ship: id }, scrap: 100 }));

describe.each(EVENTS)('$id', (event) => {
  test('every choice can be taken, its chips are true, each effect of each result does something, and it plays on', () => {
    for (const [index, choice] of event.choices.entries()) {
      const hasSystem = ({ systems }) => systems.some(({ id }) => id === (choice.needs?.system ?? 'pilot'));
      const ship = SHIP_CONTENT.ships.find(hasSystem)?.id ?? 'wayfarer';
      const start = copyRun(OUTSETS.get(ship));
      start.state.scene = { kind: 'story', id: event.id };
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
      // The scene only tells of it, unless it holds a reward that is still to be picked.
      const lasting = ({ state }) => ({ ...state, scene: state.scene.spoils ?? null, draws: null });
      const outcomes = [];
      for (const result of choice.results) {
        const run = endingIn(result);
        outcomes.push(deedsOf(start.state, run.state, choice, result));
        expect(run.state.scene.text).not.toMatch(/[{}]/);
        for (const key of Object.keys(result.effects)) {
          const { [key]: _left, ...effects } = result.effects;
          expect(lasting(endingIn({ ...result, effects })), `without its ${key}`).not.toEqual(lasting(run));
        }
        expect(voyageSchema.safeParse(order(run, { kind: 'continue' }).state).error).toBeUndefined();
      }
      expect(untruthsIn(summaryOf(start).interlude.scene.choices[index], choice, outcomes)).toEqual([]);
    }
  });
});

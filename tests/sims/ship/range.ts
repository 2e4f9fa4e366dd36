// A firing range: two ships with every system, nobody in command, and numbers of the tests' own.
import { expect } from 'vitest';
import { resolveShip } from '../../../src/content/resolve/ship';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { shipRulebook } from '../../../src/games/scenarios/ship-rulebook';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { copyRun, startRun, summaryOf } from '../../../src/kernel/run';
import {
  fightSchema,
  rulesSchema,
  shipDesignSchema,
  shipScriptSchema,
  weaponSpecSchema,
} from '../../../src/sims/ship/schema';
import { SYSTEM_IDS, SYSTEMS } from '../../../src/sims/ship/systems/list';
import { playFor } from '../playing';

const PLAN = [
  ' +              ',
  ' a a+W W+S S+P P',
  '     +          ',
  ' E E+b b+M M+O O',
  '     +          ',
  ' N+T T+C+H+D+R R',
];

const DRAWN = SYSTEM_IDS.filter((id) => PLAN.join('').includes(SYSTEMS[id].letter));

export const gun = (overrides = {}) =>
  weaponSpecSchema.parse({
    id: 'gun',
    name: 'Gun',
    description: '',
    class: 'laser',
    draw: 2,
    charge: 4,
    damage: 1,
    ...overrides,
  });

/**
 * `power` and `bars` are by system id, and `instead` gives a system's room to another. `crew` is a list of
 * "name species room", and `pasts` their sheets and skills.
 */
function ship(
  side,
  {
    without = [],
    instead = {},
    power = {},
    bars = {},
    weapons = [],
    crew = ['idler human hold_b'],
    carried = {},
    pasts = [],
    ...rest
  },
) {
  const drawn = DRAWN.filter((id) => !without.includes(id)).map((id) => instead[id] ?? id);
  const letterFor = (id) => (without.includes(id) ? 'z' : SYSTEMS[instead[id] ?? id].letter);
  const design = shipDesignSchema.parse({
    id: side,
    name: side === 'player' ? 'Tester' : 'Target',
    description: '',
    hull: 30,
    reactor: 20,
    missiles: 2,
    plan: PLAN.map((row) => DRAWN.reduce((line, id) => line.replaceAll(SYSTEMS[id].letter, letterFor(id)), row)),
    look: SHIP_CONTENT.ships[0].look,
    systems: drawn.map((id) => ({
      id,
      bars: bars[id] ?? SYSTEMS[id].mostBars,
      power: { oxygen: 1, ...power }[id] ?? 0,
    })),
    weapons: [],
    crew: crew.map((line) => line.split(' ')).map(([name, species, room]) => ({ name, species, room })),
    ...rest,
  });
  const spec = resolveShip(design, SHIP_CONTENT, side);
  return { ...spec, ...carried, weapons, crew: spec.crew.map((member, index) => ({ ...member, ...pasts[index] })) };
}

export function range({
  player = {},
  enemy = {},
  captain = null,
  hazard = 'none',
  seed = 'range',
  script = null,
  lastMoves = false,
} = {}) {
  const setup = {
    rules: rulesSchema.parse({}),
    player: ship('player', player),
    enemy: ship('enemy', enemy),
    captain,
    hazard: SHIP_CONTENT.hazards.find(({ id }) => id === hazard) ?? hazard,
    // Most targets are unarmed, and would give up.
    ...(!lastMoves && { lastMoves }),
    ...(script && { script: shipScriptSchema.parse(script) }),
  };
  return startRun(
    { ...shipRulebook, veteran: shipVeteran, setup, recipe: { scenario: 'skirmish', options: {} } },
    seed,
  );
}

export const after = (run, seconds) => summaryOf(playFor(run, Math.round(seconds * 60)));
export const roomOf = (ship, id) => ship.rooms.find((room) => room.id === id);
export const systemOf = (ship, id) => ship.systems.find((system) => system.id === id);

/** For setting a scene: the state of a room, by its id. */
export function roomState(run, side, id) {
  return run.state[side].rooms[summaryOf(run)[side].rooms.findIndex((room) => room.id === id)];
}

export const power = (system, level) => ({ kind: 'power', system, level });
export const target = (room, slot = 0) => ({ kind: 'target', slot, room });
export const hold = (slot = 0) => ({ kind: 'hold', slot, hold: true });
export const move = (crew, room) => ({ kind: 'move_crew', crew, room });

/** Has the enemy's weapon fire at one of the player's rooms, with no captain to think better of it. */
export function enemyAims(run, room, slot = 0) {
  run.state.enemy.weapons[slot].target = summaryOf(run).player.rooms.findIndex(({ id }) => id === room);
  return run;
}

/** Its state passes through a save's text and checks, and must then play on as it would have. */
export function expectTwinAfterSaving(run, seconds) {
  const twin = { ...copyRun(run), state: fightSchema.parse(JSON.parse(JSON.stringify(run.state))) };
  run.game.simulation.checkFit(twin.state, run.game.setup);
  expect(after(twin, seconds)).toEqual(after(run, seconds));
}

import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { STATS } from '../../../src/sims/ship/modifiers/stats';
import { augmentSpecSchema } from '../../../src/sims/ship/schema';
import { phaseJoinedTo } from '../../../src/sims/voyage/flagship/which';
import { specOf } from '../../../src/sims/voyage/ship';
import { eventsOf, order } from '../playing';
import { after, enemyAims, gun, power, range, roomState, target } from '../ship/range';
import { arriveAt, fightRigged, interludeOf, setOut, sinkEnemy, skipTo } from './aboard';

function won(run) {
  run.state.ship.hull = 5;
  return fightRigged(arriveAt(run, 'hostile'), sinkEnemy).state.scene.spoils;
}

const waresFor = (run) => arriveAt(run, 'store').state.chart.beacons.find(({ wares }) => wares).wares;

/** For each stat, a figure that it should raise. */
const MEASURES = {
  scrap_bonus: (run) => won(run)[0].scrap,
  hull_patch: (run) => won(run)[1].hull,
  missile_maker: (run) => won(run)[2].missiles,
  fuel_saver: (run) => arriveAt(run, 'store').state.fuel,
  long_scan: (run) => interludeOf(run).map.beacons.filter(({ kind }) => kind !== null).length,
  fleet_decoy: (run) => -skipTo(run, 2).state.chart.fleetAt,
  beacon_patch(run) {
    run.state.ship.hull = 5;
    return arriveAt(run, 'plain').state.ship.hull;
  },
  toll: (run) => -arriveAt(run, 'plain').state.scrap,
  map_fog: (run) => interludeOf(run).map.beacons.filter(({ kind }) => kind === null).length,
  hazard_chance: (run) => skipTo(run, 5).state.chart.beacons.filter(({ hazard }) => hazard !== 'none').length,
  gear_chance: (run) => Object.keys(won(run)[0]).length,
  store_stock: (run) => waresFor(run).length,
  store_prices: (run) => waresFor(run).at(-1).price,
  store_repairs: (run) => -waresFor(run)[0].left,
  joined_phases: ({ state, game }) => Number(phaseJoinedTo(state, 1, game.setup) !== undefined),
  enemy_traits: (run) => arriveAt(run, 'hostile').state.sighted.traits.length,
};

/** As far as it goes. */
function strongest(stat) {
  const { add } = STATS[stat];
  return add
    ? { stat, add: [100, 20, 10, 5, 2, 1].find((amount) => add.schema.safeParse(amount).success) }
    : { stat, times: 0.5 };
}

async function withNoSectorRules(seed) {
  const run = await setOut({ events: [], seed });
  run.game.setup.sectors = run.game.setup.sectors.map((sector) => ({ ...sector, rule: undefined }));
  return run;
}

test.each(Object.keys(STATS).filter((stat) => STATS[stat].scope === 'voyage'))('%s changes a voyage', async (stat) => {
  const [plain, fitted] = [await withNoSectorRules('test'), await withNoSectorRules('test')];
  const modifiers = [strongest(stat)];
  const augment = augmentSpecSchema.parse({ id: 'x', name: 'X', description: '', price: 1, modifiers });
  fitted.game.setup.augments = [augment];
  fitted.state.ship.augments = ['x'];
  expect(MEASURES[stat](fitted)).toBeGreaterThan(MEASURES[stat](plain));
});

const fresh = await setOut();

/** The ship's fittings as a voyage would take them into a fight. */
function fittedWith(augments) {
  const weapons = ['laser', 'ion', 'missile', 'beam'].map((kind) => gun({ id: kind, class: kind, draw: 1, charge: 3 }));
  const drone = SHIP_CONTENT.drones.find(({ role, draw }) => role === 'attack' && draw === 2);
  const ship = { ...fresh.state.ship, augments, weapons: weapons.map(({ id }) => id), drones: [drone.id, drone.id] };
  return specOf({ ...fresh.state, ship }, { ...fresh.game.setup, weapons });
}

/** How a short fight ends in which a little of everything happens: shots of each class, fire, a raid, and power cuts. */
function busyFight(ids) {
  const { augments, weapons, drones } = fittedWith(ids);
  const run = range({
    player: {
      weapons,
      carried: { augments, drones },
      hull: 99,
      missiles: 20,
      crew: ['raider human teleporter', 'pilot human pilot'],
      power: { weapons: 4, shields: 2, engines: 6, drones: 2, teleporter: 1, medbay: 1 },
    },
    enemy: {
      weapons: [gun({ shots: 4, charge: 3 }), gun({ charge: 600 })],
      hull: 99,
      crew: ['victim human hold_b', 'pilot human pilot'],
      power: { weapons: 4, shields: 4, engines: 6 },
    },
  });
  enemyAims(run, 'hold_a');
  for (const slot of weapons.keys()) order(run, target(slot === 1 ? 'hold_a' : 'doors', slot));
  for (const member of run.state.crew) member.health = member.id.includes('victim') ? 5 : 60;
  for (const room of ['medbay', 'cloak']) roomState(run, 'enemy', room).fire = 1;
  roomState(run, 'player', 'doors').fire = 1;
  roomState(run, 'player', 'pilot').air = 0;
  const shields = Array.from({ length: 10 }, () => after(run, 1).player.shieldReturn);
  order(run, { kind: 'teleport', room: 'hold_b' });
  after(run, 6);
  after(order(order(run, power('weapons', 0)), power('oxygen', 0)), 6);
  const { reactor } = after(order(order(run, power('shields', 0)), power('weapons', 1)), 1).player;
  const { player, enemy, crew } = run.state;
  return {
    stopped: eventsOf(run, 'shield_hit').length,
    shields,
    reactor,
    player: { ...player, reactionsReadyAt: null },
    enemy,
    crew,
  };
}

const plainFight = busyFight([]);

/** Some work only by chance, so any of a few voyages will do. */
async function raisesInAVoyage(id, stat) {
  for (let seed = 0; seed < 10; seed++) {
    const [plain, fitted] = await Promise.all([0, 1].map(() => withNoSectorRules(`s${seed}`)));
    fitted.state.ship.augments = [id];
    if (MEASURES[stat](fitted) > MEASURES[stat](plain)) return true;
  }
  return false;
}

test.each(SHIP_CONTENT.augments)('the augment $id changes play', async ({ id, modifiers }) => {
  const stat = modifiers.find((modifier) => modifier.stat in MEASURES)?.stat;
  expect(stat ? await raisesInAVoyage(id, stat) : !isDeepStrictEqual(busyFight([id]), plainFight)).toBe(true);
});

test('the busy fight is the same every time, and tunings change only what they name', () => {
  expect(busyFight([])).toEqual(plainFight);
  const [plain, tuned] = [fittedWith([]), fittedWith(['second_helping', 'packed_lunch'])];
  expect(tuned.weapons).toEqual(plain.weapons.with(2, { ...plain.weapons[2], shots: 2, charge: 4.2 }));
  expect(tuned.drones[0].draw).toBe(plain.drones[0].draw - 1);
});

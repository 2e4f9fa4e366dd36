import { describe, expect, test } from 'vitest';
import { resolveTrait } from '../../../src/content/resolve/trait';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { loadGame } from '../../../src/games/scenarios';
import { Random } from '../../../src/kernel/random';
import { copyRun, startRun, summaryOf } from '../../../src/kernel/run';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { imagine } from '../../../src/sims/ship/forecast/imagine';
import { sightingOf } from '../../../src/sims/ship/forecast/sighting';
import { fightSchema, shipSetupSchema } from '../../../src/sims/ship/schema';
import { checkFit } from '../../../src/sims/ship/state/fit';
import { withTrait, withTraits } from '../../../src/sims/ship/traits/give';
import { eventsOf, order } from '../playing';
import { arriveAt, fightRigged, setOut, sinkEnemy } from '../voyage/aboard';
import { after, gun, range, systemOf, target } from './range';

const TRAITS = Object.fromEntries(SHIP_CONTENT.traits.map((trait) => [trait.id, resolveTrait(trait, SHIP_CONTENT)]));
const GUNNER = { weapons: [gun({ damage: 4, charge: 8 })], power: { weapons: 4 } };
const IDLE_GUN = gun({ draw: 1, charge: 600 });

/** The range's target, with this trait. Its one hand stands at the helm. */
function facing(id, { enemy = {}, ...rest } = {}) {
  const { game } = range({
    player: GUNNER,
    enemy: { weapons: [IDLE_GUN, IDLE_GUN], bars: { weapons: 4 }, crew: ['hand cairn pilot'], hull: 99, ...enemy },
    ...rest,
  });
  return startRun({ ...game, setup: { ...game.setup, enemy: withTrait(game.setup.enemy, TRAITS[id]) } }, 'traits');
}
const broken = (run, id) => systemOf(run.state.enemy, id).broken;

/** One shot lands, and the gun is then left idle. */
function shoot(run, room) {
  const hits = eventsOf(run, 'hull_hit').length;
  order(run, target(room));
  while (eventsOf(run, 'hull_hit').length === hits) {
    if (run.state.shots.length > 0) order(run, target(null));
    after(run, 0.1);
  }
  return run;
}

test('armoured guns take no damage until Shields has', () => {
  const run = shoot(facing('armoured_guns'), 'weapons');
  expect([broken(run, 'weapons'), eventsOf(run, 'trait_acted').length]).toEqual([0, 1]);
  expect(summaryOf(shoot(run, 'shields')).enemy.traits[0].isActive).toBe(false);
  expect(broken(shoot(run, 'weapons'), 'weapons')).toBe(4);
});

test('each of two gun rooms has half of the bars, and the first is mended first', () => {
  const run = facing('two_gun_rooms');
  const { room } = summaryOf(run).enemy.traits[0];
  expect(broken(shoot(shoot(run, 'weapons'), 'weapons'), 'weapons')).toBe(2);
  expect(broken(shoot(run, room), 'weapons')).toBe(4);
  systemOf(run.state.enemy, 'weapons').broken = 2;
  expect(summaryOf(run).enemy.traits[0]).toMatchObject({ barsLeft: 0, isActive: false });
  expect(broken(shoot(run, 'weapons'), 'weapons')).toBe(4);
});

test('a repair swarm mends a room in 4 s, until Drones is hit', () => {
  const run = shoot(facing('repair_swarm'), 'weapons');
  expect(systemOf(after(run, 4.3).enemy, 'weapons').broken).toBe(0);
  expect(systemOf(after(shoot(shoot(run, 'drones'), 'weapons'), 4.3).enemy, 'weapons').broken).toBe(4);
});

test('a crewless ship has a pilot and no air, and offers no terms', () => {
  const run = facing('crewless', { captain: 'coward', enemy: { power: { engines: 4 } } });
  run.state.enemy.hull = 1;
  const { enemy, enemyJump } = after(run, 2);
  expect([enemy.crew, enemy.rooms[0].air, enemyJump.fault, eventsOf(run, 'surrender_offered')]).toEqual([
    [],
    0,
    null,
    [],
  ]);
});

test('raiders come again after they are killed, and the fight can still be saved', () => {
  const run = facing('raiders');
  const aboard = () => run.state.crew.filter((member) => member.side === 'enemy' && member.aboard === 'player');
  after(run, 18);
  const first = aboard();
  run.state.crew = run.state.crew.filter((member) => !first.includes(member));
  run.state.fallen.push(...first.map((member) => ({ ...member, health: 0 })));
  after(run, 18);
  expect([first.length, aboard().length, run.state.fallen.length]).toEqual([3, 3, 0]);
  checkFit(fightSchema.parse(run.state), run.game.setup);
});

test('a shield dump fires four bolts a layer, and leaves the ship bare', () => {
  const run = facing('shield_dump', { enemy: { power: { shields: 4 } } });
  const { enemy, player } = after(run, 22);
  expect([enemy.shields, player.hull]).toEqual([0, 22]);
});

test('a courier jumps, unless its helm is hit', () => {
  const [left, hit] = [0, 1].map(() => facing('courier', { captain: 'brawler', player: GUNNER }));
  after(hit, 20);
  systemOf(hit.state.enemy, 'pilot').broken = 1;
  expect([after(left, 45).ending, after(hit, 25).ending]).toEqual(['jumped', null]);
});

test('fragile cargo is given up only once the helm is out', () => {
  const run = facing('fragile_cargo', { captain: 'volley_gunner' });
  run.state.enemy.hull = 10;
  after(run, 1);
  expect(eventsOf(run, 'surrender_offered')).toEqual([]);
  systemOf(run.state.enemy, 'pilot').broken = 3;
  after(run, 1);
  expect(eventsOf(run, 'surrender_offered')).toHaveLength(1);
});

test('without Sensors, nothing is told of how a trait is faring', () => {
  const { traits } = summaryOf(facing('two_gun_rooms', { player: { without: ['sensors'] } })).enemy;
  expect(traits).toMatchObject([{ id: 'two_gun_rooms', isActive: null, barsLeft: null }]);
});

describe('the veteran aims at', () => {
  const aims = (run) =>
    shipVeteran({ t: 0, status: 'realtime', summary: summaryOf(run) }).flatMap(({ kind, room }) =>
      kind === 'target' ? room : [],
    );
  const player = { weapons: [gun({ damage: 3 }), gun()], power: { weapons: 4 } };

  test.each([
    ['armoured_guns', 'shields'],
    ['siege_gun', 'artillery'],
    ['repair_swarm', 'drones'],
    ['ram', 'engines'],
    ['signaller', 'sensors'],
    ['raiders', 'teleporter'],
  ])('what stops %s, and then at Weapons', (id, room) => {
    const run = facing(id, { player, enemy: { bars: { sensors: 2 } } });
    after(run, 7);
    expect(aims(run)).toEqual([room, 'weapons']);
  });
});

test.each(['two_gun_rooms', 'carrier', 'raiders', 'crewless', 'shield_dump'])(
  'a ship with %s is saved whole, and forecast with it',
  (id) => {
    const run = facing(id, { captain: 'brawler', player: { ...GUNNER, without: ['sensors'] } });
    after(order(run, target('weapons')), 19);
    const setup = shipSetupSchema.parse(JSON.parse(JSON.stringify(run.game.setup)));
    const state = fightSchema.parse(JSON.parse(JSON.stringify(run.state)));
    expect(setup.enemy.traits).toEqual(run.game.setup.enemy.traits);
    checkFit(state, setup);
    const { fight, context } = imagine(sightingOf(state, setup), Random.fromSeed('forecast'));
    expect(context.setup.enemy.traits).toEqual(setup.enemy.traits);
    expect(context.setup.enemy.crew.length > 0).toBe(setup.enemy.crew.length > 0);
    expect(fight.threats ?? []).toEqual(state.threats ?? []);
    expect(after({ ...copyRun(run), state }, 3)).toEqual(after(run, 3));
  },
);

test.each([
  ['ramm', /unknown trait "ramm". Did you mean "ram"/],
  ['ram,ram', /has that trait already/],
  ['ram,courier,carrier', /can have only 2 traits/],
  ['two_gun_rooms', /the Cinder Corsair needs 2 weapons/],
  ['raiders,crewless', /cannot have it with Raiders/],
])('a skirmish refuses traits=%s', async (traits, message) => {
  await expect(loadGame({ scenario: 'skirmish', options: { traits } })).rejects.toThrow(message);
});

describe('on a voyage', () => {
  /** The first fight, against a ship with only this trait. */
  async function fought(id, rig) {
    const run = arriveAt(await setOut({ events: [] }), 'hostile');
    Object.assign(run.state.sighted, { enemy: 'rust_terrier', traits: id ? [id] : [] });
    return fightRigged(run, rig).state;
  }
  const killCrew = (fight) => void (fight.crew = fight.crew.filter(({ side }) => side === 'player'));
  const hasPrize = ({ scene }, id) =>
    scene.spoils.some((spoil) => spoil.scrap === TRAITS[id].prize.scrap && !spoil.fuel);

  test('a courier pays however it is beaten, and fragile cargo only if the ship is whole', async () => {
    expect(hasPrize(await fought('courier', sinkEnemy), 'courier')).toBe(true);
    expect(hasPrize(await fought('fragile_cargo', sinkEnemy), 'fragile_cargo')).toBe(false);
    expect(hasPrize(await fought('fragile_cargo', killCrew), 'fragile_cargo')).toBe(true);
  });

  test('a signal that goes through brings the fleet closer', async () => {
    const quiet = await fought('signaller', sinkEnemy);
    const heard = await fought('signaller', (fight) => sinkEnemy(Object.assign(fight, { fleetGains: 1 })));
    expect(heard.chart.fleetAt).toBeGreaterThan(quiet.chart.fleetAt);
  });
});

test('a trait leaves alone the hold that another lives in', () => {
  const ship = withTraits(facing('two_gun_rooms').game.setup.enemy, [TRAITS.siege_gun]);
  expect(ship.traits.map(({ room }) => room)).toEqual(['hold_a', 'artillery']);
  expect(ship.plan.join('')).toContain('a');
});

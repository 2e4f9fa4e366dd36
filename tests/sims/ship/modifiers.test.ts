// Each table is walked, so an entry with no trial here fails.
import { describe, expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { copyRun, startRun, summaryOf } from '../../../src/kernel/run';
import { CONDITIONS } from '../../../src/sims/ship/modifiers/conditions';
import { DEEDS } from '../../../src/sims/ship/modifiers/deeds';
import { REACTION_MOMENTS } from '../../../src/sims/ship/modifiers/moments';
import { STATS } from '../../../src/sims/ship/modifiers/stats';
import { ruleWords } from '../../../src/sims/ship/modifiers/words';
import { augmentSpecSchema, fightSchema, hazardSpecSchema } from '../../../src/sims/ship/schema';
import { eventsOf, order } from '../playing';
import { after, enemyAims, gun, power, range, roomOf, roomState, systemOf, target } from './range';

const named = { id: 'x', name: 'X', description: '' };
const augment = (rules) => augmentSpecSchema.parse({ ...named, price: 1, ...rules });
const hazard = (rules) => hazardSpecSchema.parse({ ...named, look: 'none', ...rules });
const fitted = (rules, { player, ...rest } = {}) =>
  range({ player: { ...player, carried: { augments: [augment(rules)] } }, ...rest });
const playerOf = (run) => summaryOf(run).player;
const AT_ENGINES = { player: { crew: ['hand human engines'] } };
const RALLY = SHIP_CONTENT.species[0].ability;
const UNDER_FIRE = { enemy: { weapons: [gun()], power: { weapons: 2 } } };

/** The health that the idler loses in 2 s, in a room that is in this state. */
function harmIn(make, room) {
  const run = make({ player: { power: { oxygen: 0 } } });
  Object.assign(roomState(run, 'player', 'hold_b'), room);
  after(run, 2);
  return 100 - run.state.crew[0].health;
}

const RAIDER = { crew: ['raider human teleporter'], power: { teleporter: 1 } };

function board(run, room) {
  run.state.player.systems.find(({ id }) => id === 'teleporter').rechargeSteps = 0;
  return order(run, { kind: 'teleport', room });
}

/** The fight after the player's one hand has spent 2 s in a room of the other ship. */
function raid(make, room) {
  const run = board(make({ player: RAIDER }), room);
  after(run, 2);
  return run.state;
}

describe('stats', () => {
  /** A change, how to measure it, and the figure without it and with it. */
  const TRIALS = {
    reactor: [{ add: 2, times: 0.5 }, (make) => playerOf(make()).reactor, 20, 11],
    evasion: [{ add: 12 }, (make) => playerOf(make()).evasion, 0, 12],
    sensors: [{ add: -1, times: 0.5 }, (make) => playerOf(make()).sensors, 3, 1],
    precharge: [{ add: 60 }, (make) => playerOf(make({ player: { weapons: [gun()] } })).weapons[0].charge, 0, 0.6],
    weapon_speed: [
      { add: 50 },
      (make) => after(make({ player: { weapons: [gun()], power: { weapons: 1 } } }), 2).player.weapons[0].charge,
      0.5,
      0.75,
    ],
    artillery_speed: [
      { add: 50 },
      (make) =>
        Math.round(
          after(make({ player: { instead: { drones: 'artillery' }, power: { artillery: 1 } } }), 0).player.artillery
            .stepsToFire / 60,
        ),
      30,
      20,
    ],
    shield_speed: [{ add: 50 }, (make) => after(order(make(), power('shields', 2)), 2).player.shields, 0, 1],
    drone_speed: [
      { add: 100 },
      (make) =>
        after(make({ player: { drones: ['wasp'], power: { drones: 2 } } }), 1).player.drones[0].charge *
        SHIP_CONTENT.drones[0].seconds,
      1,
      2,
    ],
    gun_armour: [
      { add: 100 },
      (make) => systemOf(after(enemyAims(make(UNDER_FIRE), 'weapons'), 4).player, 'weapons').broken,
      1,
      0,
    ],
    self_repair: [
      { add: 60 },
      (make) => {
        const run = make();
        systemOf(run.state.player, 'engines').broken = 3;
        return systemOf(after(run, 2.5).player, 'engines').broken;
      },
      3,
      1,
    ],
    surrender_hull: [
      { add: 50 },
      (make) => {
        // Only the enemy's captain surrenders, so the player's augment is lent to their ship.
        const { game } = make({ captain: 'brawler' });
        const enemy = { ...game.setup.enemy, augments: game.setup.player.augments, startingHull: 15 };
        const run = startRun({ ...game, setup: { ...game.setup, enemy } }, 'range');
        after(run, 1);
        return eventsOf(run, 'surrender_offered').length;
      },
      0,
      1,
    ],
    autopilot: [{ add: 1 }, (make) => Number(playerOf(make()).hasPilot), 0, 1],
    air: [{ times: 0.5 }, (make) => after(make(), 1).player.air, 100, 50],
    fire_suppression: [
      { add: 70 },
      (make) => {
        const run = make();
        roomState(run, 'player', 'shields').fire = 1;
        return roomOf(after(run, 7).player, 'shields').fire;
      },
      2,
      0,
    ],
    plating: [
      { add: 100 },
      (make) => {
        const { player } = after(enemyAims(make(UNDER_FIRE), 'engines'), 4);
        expect(systemOf(player, 'engines').broken).toBe(1);
        return player.hull;
      },
      29,
      30,
    ],
    missile_saver: [
      { add: 100 },
      (make) => {
        const run = make({ player: { weapons: [gun({ class: 'missile' })], power: { weapons: 4 } } });
        return after(order(run, target('engines')), 1.5).player.missiles;
      },
      1,
      2,
    ],
    beam_pierce_per_fire: [
      { add: 1 },
      (make) => {
        const weapons = [gun({ class: 'beam' })];
        const run = make({ player: { weapons, power: { weapons: 4 } }, enemy: { power: { shields: 4 } } });
        for (const room of ['medbay', 'oxygen']) roomState(run, 'enemy', room).fire = 1;
        const { damage } = playerOf(run).weapons[0].odds;
        expect(after(order(run, target('engines')), 1.5).enemy.hull).toBe(30 - damage);
        return damage;
      },
      0,
      1,
    ],
    foe_fire_harm: [
      { times: 2 },
      (make) => {
        const run = make();
        roomState(run, 'enemy', 'hold_b').fire = 1;
        after(run, 1);
        return Math.round((100 - run.state.crew[1].health) / 2);
      },
      1,
      2,
    ],
    remote_healing: [
      { add: 50 },
      (make) => {
        const run = make({ player: { power: { medbay: 1 } } });
        run.state.crew[0].health = 50;
        return after(run, 2).player.crew[0].health;
      },
      50,
      56,
    ],
    blow_damage: [{ times: 2 }, (make) => Math.round((100 - raid(make, 'hold_b').crew[1].health) / 10), 1, 2],
    sabotage_speed: [
      { times: 2 },
      (make) => raid(make, 'doors').enemy.systems.find(({ id }) => id === 'doors').wear,
      0.2,
      0.4,
    ],
    repair_speed: [
      { times: 5 },
      (make) => {
        const run = make({ player: { crew: ['hand human engines'] } });
        run.state.player.systems.find(({ id }) => id === 'engines').broken = 1;
        return systemOf(after(run, 3).player, 'engines').broken;
      },
      1,
      0,
    ],
    learning_speed: [
      { times: 2 },
      (make) => {
        const run = make({ player: { crew: ['hand human engines'] } });
        after(run, 2);
        return run.state.crew[0].skills.engines;
      },
      3,
      6,
    ],
    fire_damage: [{ times: 0 }, (make) => Math.sign(harmIn(make, { fire: 2 })), 1, 0],
    suffocation: [{ times: 0 }, (make) => Math.sign(harmIn(make, { air: 0 })), 1, 0],
    manning: [{ add: 15 }, (make) => systemOf(playerOf(make(AT_ENGINES)), 'engines').manning, 10, 25],
    regeneration: [
      { add: 5 },
      (make) => {
        const run = make();
        run.state.crew[0].health = 50;
        return after(run, 2).player.crew[0].health;
      },
      50,
      60,
    ],
    free_power: [{ add: 2 }, (make) => playerOf(make(AT_ENGINES)).power.engines, 0, 2],
    room_seal: [{ add: 1 }, (make) => playerOf(make()).rooms.filter(({ isSealed }) => isSealed).length, 0, 1],
    ability_time: [{ times: 2 }, (make) => playerOf(make()).crew[0].ability.seconds / RALLY.seconds, 1, 2],
    ability_cooldown: [{ times: 2 }, (make) => playerOf(make()).crew[0].ability.cooldown / RALLY.cooldown, 1, 2],
  };

  // Those of the voyage are walked in tests/sims/voyage/modifiers.test.ts.
  test.each(Object.keys(STATS).filter((stat) => STATS[stat].scope !== 'voyage'))('%s changes a fight', (stat) => {
    const [change, measure, without, changed] = TRIALS[stat];
    const modifiers = [{ stat, ...change }];
    expect(measure(range)).toBeCloseTo(without);
    expect(measure((scene) => fitted({ modifiers }, scene))).toBeCloseTo(changed);
    expect(measure((scene) => range({ ...scene, hazard: hazard({ modifiers }) }))).toBeCloseTo(changed);
  });

  test('modifiers add up, and stop at the limit', () => {
    const evasion = (...adds) => playerOf(fitted({ modifiers: adds.map((add) => ({ stat: 'evasion', add })) })).evasion;
    expect([evasion(10, 5), evasion(90, 90), evasion(-5)]).toEqual([15, 95, 0]);
  });

  test('a reactor that shrinks takes its bars back from the system with the most', () => {
    const modifiers = [{ stat: 'reactor', add: 2, while: { unpowered: 'oxygen' } }];
    const run = fitted({ modifiers }, { player: { reactor: 4, power: { oxygen: 0, engines: 4 } } });
    order(run, power('engines', 5));
    expect(playerOf(run)).toMatchObject({ reactor: 6, sparePower: 1 });
    order(run, power('oxygen', 1));
    expect(playerOf(run)).toMatchObject({ reactor: 4, sparePower: 0, power: { engines: 3, oxygen: 1 } });
  });
});

describe('conditions', () => {
  const doorsOf = (run) => systemOf(run.state.player, 'doors');
  /** A value, what makes it hold, and if it holds at first, what undoes that. */
  const TRIALS = {
    unpowered: ['oxygen', (run) => order(run, power('oxygen', 0))],
    working: ['doors', (run) => (doorsOf(run).broken = 2), (run) => (doorsOf(run).broken = 3)],
    intact: ['doors', (run) => (doorsOf(run).locks = []), (run) => (doorsOf(run).locks = [60])],
    failed: ['doors', (run) => (doorsOf(run).hacked = true)],
    cloaked: [true, (run) => order(run, { kind: 'cloak' })],
    shields: ['up', (run) => after(order(run, power('shields', 2)), 3)],
    boarding: [true, (run) => (run.state.crew[0].aboard = 'enemy')],
    hullPercentAtMost: [50, (run) => (run.state.player.hull = 15)],
  };

  test.each(Object.keys(CONDITIONS))('%s switches a modifier on', (id) => {
    const [value, bringAbout, undo] = TRIALS[id];
    const rules = { modifiers: [{ stat: 'reactor', add: 2, while: { [id]: value } }] };
    const run = fitted(rules, { player: { power: { cloak: 1 } } });
    undo?.(run);
    expect(playerOf(run).reactor).toBe(20);
    bringAbout(run);
    expect(playerOf(run).reactor).toBe(22);
    expect(ruleWords(augment(rules))[0]).toMatch(/^While [\w %]+: Reactor bars \+2\.$/);
  });
});

describe('reactions', () => {
  const SLOW = gun({ charge: 600, draw: 1 });
  const chargeOf = (run) => playerOf(run).weapons[0].charge;
  /** Scenes in which the moment comes within 4 s, and no other does. */
  const SCENES = {
    dodge: { ...UNDER_FIRE, hazard: hazard({ modifiers: [{ stat: 'evasion', add: 95 }] }) },
    shield_hit: { ...UNDER_FIRE, player: { power: { shields: 2, weapons: 1 } } },
    hull_hit: UNDER_FIRE,
    foe_hull_hit: { player: { weapons: [SLOW, gun()], power: { weapons: 3 } } },
    foe_dodge: {
      player: { weapons: [SLOW, gun()], power: { weapons: 3 } },
      hazard: hazard({ modifiers: [{ stat: 'evasion', add: 95 }] }),
    },
    foe_locked: { player: { weapons: [SLOW, gun({ class: 'ion' })], power: { weapons: 3 } } },
    foe_crew_lost: {
      enemy: { crew: ['idler human hold_b', 'pilot human pilot'] },
      begin(run) {
        run.state.crew[1].health = 1;
        roomState(run, 'enemy', 'hold_b').fire = 2;
      },
    },
    board: { player: { ...RAIDER, power: { teleporter: 1, weapons: 1 } }, begin: (run) => board(run, 'doors') },
    hazard_strike: { hazard: hazard({ strikes: { seconds: [3, 3] } }) },
  };

  test.each(Object.keys(REACTION_MOMENTS))('%s is answered, and no other moment is', (moment) => {
    const answered = Object.keys(REACTION_MOMENTS).filter((on) => {
      const { player, enemy, begin, ...rest } = SCENES[moment];
      const run = fitted(
        { reactions: [{ on, do: { charge: 50 } }] },
        { ...rest, enemy, player: { weapons: [SLOW], power: { weapons: 1 }, ...player } },
      );
      begin?.(run);
      if (enemy?.weapons) enemyAims(run, 'engines');
      if (player?.weapons) order(run, target('engines', 1));
      after(run, 4.5);
      return chargeOf(run) >= 0.5;
    });
    expect(answered).toEqual([moment]);
  });

  const RESULTS = {
    charge: [15, chargeOf, 0.15],
    shields: [4, (run) => playerOf(run).shields, 2],
    fires: [1, (run) => playerOf(run).rooms.filter(({ fire }) => fire > 0).length, 1],
    bolts: [2, (run) => run.state.shots.filter(({ at }) => at === 'enemy').length, 2],
    drain: [
      25,
      (run) => 1 - summaryOf(run).enemy.weapons[0].charge,
      0.25,
      (run) => (run.state.enemy.weapons[0].charge = 600 * 60),
    ],
    heal: [20, (run) => run.state.crew[0].health - 50, 20, (run) => (run.state.crew[0].health = 50)],
    asteroids: [3, (run) => run.state.shots.filter(({ at }) => at === 'player').length, 3],
    ram: [3, (run) => 30 - run.state.enemy.hull, 3],
    board: [1, (run) => run.state.crew.filter(({ side, aboard }) => side !== aboard).length, 1],
    dump: [
      3,
      (run) => run.state.shots.length,
      3,
      (run) => (order(run, power('shields', 2)).state.player.shieldLayers = 1),
    ],
    raid: [
      1,
      (run) => Number(run.state.crew[0].aboard === 'enemy'),
      1,
      (run) => (run.state.crew[0].station = 'teleporter'),
    ],
    flee: [5, (run) => run.state.fleeAt ?? 0, 360],
    signal: [2, (run) => run.state.fleetGains ?? 0, 2],
    overload: [3, (run) => 30 - run.state.player.hull, 30],
  };

  test.each(Object.keys(DEEDS))('the deed %s is done', (deed) => {
    const [amount, measure, result, prepare] = RESULTS[deed];
    const rules = { reactions: [{ on: 'hazard_strike', do: { [deed]: amount } }] };
    const run = fitted(rules, {
      enemy: { weapons: [SLOW], power: { weapons: 1 } },
      player: { weapons: [SLOW] },
      // Only the enemy can flee, and a hazard's reactions are both ships'.
      hazard: hazard({ strikes: { seconds: [1, 1] }, ...(deed === 'flee' && rules) }),
    });
    prepare?.(run);
    after(order(run, power('shields', 4)), 59 / 60);
    expect(measure(run)).toBe(0);
    after(run, 1 / 60);
    expect(measure(run)).toBeCloseTo(result);
    expect(ruleWords(augment(rules))[0]).toContain(String(amount));
  });

  test('a cooldown is waited out, and is kept in the state', () => {
    const reactions = [{ on: 'hazard_strike', do: { asteroids: 1 }, cooldown: 3 }];
    const run = fitted({ reactions }, { hazard: hazard({ strikes: { seconds: [1, 1] } }) });
    after(run, 7);
    expect(run.state.shotsMade).toBe(3);
    expect(fightSchema.parse(JSON.parse(JSON.stringify(run.state))).player.reactionsReadyAt).toEqual({ 0: 600 });
  });

  test('a reaction that brings on its own moment runs at most once a second', () => {
    const reactions = [{ on: 'dodge', do: { asteroids: 4 } }];
    const run = fitted({ reactions, modifiers: [{ stat: 'evasion', add: 95 }] }, UNDER_FIRE);
    after(enemyAims(run, 'engines'), 30);
    const rocks = run.state.shotsMade - eventsOf(run, 'shot_fired').length;
    expect(rocks).toBeGreaterThan(8);
    expect(rocks).toBeLessThanOrEqual(4 * 30);
  });

  test('two ships that throw back each other’s bolts stay bounded, and play on alike after a save', () => {
    const reactions = [{ on: 'hull_hit', do: { bolts: 4 } }];
    const both = { carried: { augments: [augment({ reactions })] }, hull: 99 };
    const run = enemyAims(range({ player: both, enemy: { ...both, ...UNDER_FIRE.enemy } }), 'engines');
    after(run, 8);
    expect(run.state.shots.some(({ from }) => from.mount === 'reaction')).toBe(true);
    const resumed = { ...copyRun(run), state: fightSchema.parse(JSON.parse(JSON.stringify(run.state))) };
    expect(after(resumed, 12)).toEqual(after(run, 12));
    expect(eventsOf(run, 'augment_worked').length).toBeGreaterThan(10);
    expect(run.state.shotsMade).toBeLessThanOrEqual(2 * 4 * 20);
  });

  test('one with "by" answers only that class of shot', () => {
    const answers = (by) => {
      const run = fitted({ reactions: [{ on: 'hull_hit', by, do: { heal: 1 } }] }, UNDER_FIRE);
      after(enemyAims(run, 'engines'), 4);
      return eventsOf(run, 'augment_worked').length;
    };
    expect([answers('laser'), answers('missile')]).toEqual([1, 0]);
  });

  test('are told in words', () => {
    expect(ruleWords(augment({ reactions: [{ on: 'dodge', do: { charge: 15 }, cooldown: 2 }] }))).toEqual([
      'On a dodge, armed weapons gain 15% charge, at most once every 2 s.',
    ]);
  });
});

test('what changes the whole crew is told in percent', () => {
  const modifiers = [
    { stat: 'suffocation', times: 0 },
    { stat: 'repair_speed', times: 0.8, while: { shields: 'up' } },
  ];
  expect(ruleWords(augment({ modifiers }))).toEqual([
    'The crew take no harm from lack of air.',
    'The crew mend 20% slower while shields are up.',
  ]);
});

test('the base augments are described by their rules', () => {
  for (const spec of SHIP_CONTENT.augments) expect(spec.description).toContain(ruleWords(spec).join(' '));
  expect(SHIP_CONTENT.augments[0].description).toBe('Armed weapons start each fight 60% charged.');
});

// What the summary foretells is what follows, unless something intervenes.
import { beforeAll, describe, expect, test } from 'vitest';
import { sumOf } from '../../../src/kernel/lists';
import { entriesOf, lengthOf } from '../../../src/kernel/log';
import { copyRun, deriveStream, refusalOf, send, statusOf, step, summaryOf } from '../../../src/kernel/run';
import { THINK_EVERY_STEPS } from '../../../src/sims/ship/ai/orders';
import { chargeFlow, liveGuns } from '../../../src/sims/ship/combat/charging';
import { levelOf } from '../../../src/sims/ship/combat/power';
import { threatStatus } from '../../../src/sims/ship/combat/threats';
import { WEAPON_CLASSES } from '../../../src/sims/ship/schema';
import { combatantOf } from '../../../src/sims/ship/state/combatant-of';
import { deckOf } from '../../../src/sims/ship/state/deck';
import { ALL_SYSTEMS } from '../../../src/sims/ship/systems/all';
import { evasionPercent, hasPilot, whyNoJump } from '../../../src/sims/ship/systems/engines';
import { oddsOfHits, plannedHits, volleyHits } from '../../../src/sims/ship/view/preview';
import { FIGHTS, generatedFight, giveOrders } from './fights';
import { rulingOn } from '../../../src/sims/ship/commands';

const MOST_STEPS = 2400;
const STEPS_BETWEEN_LOOKS = 23;
/** Of the promises being followed at once. */
const MOST_ALIKE = 9;
const STEPS_BETWEEN_VOLLEYS = 200;
const SIDES = ['player', 'enemy'];

/** Fields that count steps, and foretell nothing. */
const NOT_COUNTDOWNS = [
  'steps',
  'ship.stepsSinceFired',
  'ship.stepsSincePowerMoved',
  'ship.crew.stepsPerTile',
  'ship.crew.ability.seconds',
  'ship.weapons.clingSeconds',
  'ship.weapons.lockSeconds',
  'ship.weapons.stunSeconds',
  'shots.ageSteps',
  'shots.flightSteps',
  'surge.warningSteps',
  'threats.steps',
  'threats.spec.seconds',
];

const heard = (events, kind) => events.some((event) => event.kind === kind);
const gunnery = (ship) => [chargeFlow(ship), ...liveGuns(ship).map(({ slot }) => slot)].join();
const waiting = ({ guns }) => guns.map(({ state }) => state.hold || state.target === null).join();
const drive = (ship) => `${hasPilot(ship)} ${levelOf(ship.systems.engines)} ${ship.systems.engines.hacked}`;
const hasJumped = (events) => events.some(({ ending, outcome }) => ending === 'jumped' && outcome !== 'fled');

/** A weapon that is free is emptied by the step that fills it. A volley changes how the flow is shared. */
function charging(ship, isDue) {
  const before = ship.guns.map(({ state }) => state.charge);
  const hasFired = ({ slot, state }) => state.charge < before[slot];
  const isFree = ({ state }) => !state.hold && state.target !== null;
  const hasFilled = (gun) => gun.state.charge >= gun.fullCharge || (isFree(gun) && hasFired(gun));
  return {
    slack: [-1, 0, 1, 2, 3],
    premise: () => `${gunnery(ship)} ${waiting(ship)} ${ship.guns.some((gun) => !isFree(gun) && hasFired(gun))}`,
    hasCome() {
      const answer = isDue((slot) => hasFilled(ship.guns[slot]));
      for (const gun of ship.guns) if (isFree(gun) || !hasFired(gun)) before[gun.slot] = gun.state.charge;
      return answer;
    },
  };
}

const turned = ({ fight }) => fight.crew.flatMap(({ id, isControlled }) => (isControlled ? id : [])).join();

function forEachClone(field, ending, summary, player) {
  return SIDES.flatMap((side) =>
    (summary[side].clones ?? []).flatMap(({ id, [field]: steps }) => {
      const bay = player.of(side).systems.clone_bay;
      const premise = () => `${levelOf(bay)} ${bay.manning} ${player.fight.outcome}`;
      const hasCome = (events) => events.some(({ kind, crew }) => kind === ending && crew === id);
      return steps ? { steps, slack: [-1, 0, 1, 2], premise, hasCome } : [];
    }),
  );
}

function forEachSystem(field, summary, player, promise) {
  return SIDES.flatMap((side) =>
    (summary[side].systems ?? []).flatMap((seen) => {
      const system = player.of(side).systems[seen.id];
      return seen[field] > 0 && seen.level > 0 ? { steps: seen[field], kinds: [seen.id], ...promise(system) } : [];
    }),
  );
}

/**
 * By the summary's field: its promises. Each has its `steps`, which are null for "never", says when it `hasCome`, and
 * stands for as long as `premise` returns the same. `slack` is for fractions of a step. `kinds` are counted.
 */
const COUNTDOWNS = {
  'nextShot.steps': ({ nextShot, enemy }, player) => {
    if (!nextShot) return [];
    const { foe, fight, setup } = player;
    const earlier = fight.shotsMade;
    const shotsIn = (events) =>
      events.filter(
        (it) => it.kind === 'shot_fired' && it.side === 'enemy' && it.mount === 'weapon' && it.shot > earlier,
      );
    const weapon = enemy.weapons[nextShot.slot];
    // Before the captain's first orders, a weapon that will be held is not yet.
    const hold = weapon.hold || (fight.steps === 0 && nextShot.steps > weapon.stepsToFull);
    const guard = () => (setup.captain === 'ion_jailer' ? `${player.ship.shieldLayers} ${evasionPercent(player)}` : '');
    const boarding = () =>
      fight.crew.some(({ side, aboard }) => side === 'enemy' && aboard === 'player') && player.ship.hull;
    return [
      {
        steps: nextShot.steps,
        kinds: [hold ? 'held' : 'free', nextShot.room && 'with a room', nextShot.mayBeSooner && 'ambush'],
        // A weapon that fills a step late can miss one of the captain's turns.
        slack: hold ? [0, THINK_EVERY_STEPS] : [-1, 0, 1, 2],
        premise: () =>
          `${gunnery(foe)} ${Boolean(player.systems.cloak?.effect)} ${guard()} ${boarding()} ${fight.surrender}`,
        hasCome: (events) => shotsIn(events).length > 0,
        check(events) {
          const shot = shotsIn(events).find(({ slot }) => slot === nextShot.slot);
          // Flak strays, and two weapons may be due within a step of each other.
          if (!shot)
            return enemy.weapons.filter(({ stepsToFull }) => Math.abs(stepsToFull - nextShot.steps) <= 2).length > 1;
          return nextShot.room === null || shot.class === 'flak' || shot.room === nextShot.room;
        },
      },
    ];
  },
  'enemyJump.steps': ({ enemyJump }, { foe, fight }) => {
    if (!enemyJump) return [];
    const { steps, fault, mayBeLater } = enemyJump;
    const premise = () => `${drive(foe)} ${fight.surrender} ${fight.fleeAt}`;
    const kinds = [fault ? 'stopped' : mayBeLater ? 'unseen' : 'seen'];
    return [{ steps, mayBeLater, kinds, premise, hasCome: hasJumped, check: () => fault === null }];
  },
  stepsToFlee: ({ stepsToFlee: steps }, { fight }) =>
    steps ? [{ steps, premise: () => fight.fleeAt, hasCome: () => fight.steps >= (fight.fleeAt ?? Infinity) }] : [],
  stepsToFlare: ({ stepsToFlare: steps }) => (steps ? [{ steps, hasCome: (events) => heard(events, 'flare') }] : []),
  stepsToStalemate: ({ stepsToStalemate: steps }, { fight }) =>
    steps
      ? [
          {
            steps,
            premise: () => `${fight.lastHarmAt} ${fight.script?.isLastStand}`,
            hasCome: () => fight.ending === 'stalemate',
          },
        ]
      : [],
  'surge.stepsLeft': ({ surge }) =>
    surge ? [{ steps: surge.stepsLeft, hasCome: (events) => heard(events, 'surge') }] : [],
  'threats.stepsLeft': ({ threats }, { foe, fight }) =>
    threats.flatMap(({ name, spec, status, stepsLeft: steps }) => {
      const premise = () => `${threatStatus(foe, spec)} ${fight.surrender}`;
      const hasCome = (events) => events.some((event) => event.kind === 'threat_done' && event.name === name);
      return status === 'counting' ? { steps, premise, hasCome } : [];
    }),
  'shots.stepsToImpact': ({ shots }) =>
    shots.flatMap(({ id, stepsToImpact: steps }) => {
      let fate;
      function hasCome(events) {
        fate = events.find(({ shot }) => shot === id)?.kind;
        return fate !== undefined && fate !== 'shot_down';
      }
      return steps ? { steps, premise: () => fate === 'shot_down', hasCome } : [];
    }),
  'ship.stepsToJump': ({ player: { stepsToJump: steps } }, player) =>
    steps === 0 ? [] : [{ steps, premise: () => drive(player), hasCome: () => whyNoJump(player) === null }],
  'ship.weapons.stepsToFull': (summary, player) =>
    SIDES.flatMap((side) =>
      summary[side].weapons.flatMap(({ stepsToFull: steps }, slot) =>
        steps ? { steps, ...charging(player.of(side), (hasFilled) => hasFilled(slot)) } : [],
      ),
    ),
  'ship.stepsToFire': ({ player: { stepsToFire: steps } }, player) => {
    const slotsOf = (hold) => liveGuns(player).flatMap(({ slot, state }) => (state.hold === hold ? slot : []));
    const [held, free] = [slotsOf(true), slotsOf(false)];
    const isDue = (hasFilled) => free.some(hasFilled) || (held.length > 0 && held.every(hasFilled));
    return steps ? [{ steps, ...charging(player, isDue) }] : [];
  },
  'ship.artillery.stepsToFire': (summary, player) =>
    SIDES.flatMap((side) => {
      const [gun, system] = [summary[side].artillery, player.of(side).systems.artillery];
      const premise = () => `${levelOf(system)} ${system.manning}`;
      const hasCome = (events) => events.some((event) => event.kind === 'artillery_fired' && event.side === side);
      return gun ? { steps: gun.stepsToFire, slack: [-1, 0, 1], premise, hasCome } : [];
    }),
  'ship.systems.rechargeSteps': (summary, player) =>
    forEachSystem('rechargeSteps', summary, player, (system) => {
      let left = system.rechargeSteps;
      return {
        kinds: [system.id, system.manning > 0 && 'manned'],
        slack: [-1, 0, 1],
        premise: () => `${levelOf(system) > 0} ${system.manning}`,
        // A captain may use it in the very step that it is ready.
        hasCome: () => system.rechargeSteps > left || (left = system.rechargeSteps) === 0,
      };
    }),
  'ship.crew.ability.stepsToReady': ({ player: { crew } }, player) =>
    crew.flatMap(({ id, ability }) => {
      const member = player.fight.crew.find((other) => other.id === id);
      const { abilityReadyAt } = member;
      const refusal = () => String(rulingOn(player, { kind: 'use_ability', crew: id }));
      const premise = () => `${member.health > 0} ${member.isControlled} ${member.abilityReadyAt === abilityReadyAt}`;
      const hasCome = () => !/needs \d+ s more/.test(refusal());
      return ability?.stepsToReady && !member.isControlled ? { steps: ability.stepsToReady, premise, hasCome } : [];
    }),
  'ship.crew.boosts.stepsLeft': (summary, { fight }) =>
    SIDES.flatMap((side) => summary[side].crew ?? []).flatMap(({ id, boosts, route, controlled }) =>
      boosts.flatMap(({ species, stepsLeft: steps, holdsRoom }) => {
        const member = fight.crew.find((other) => other.id === id);
        const boost = () => member.boosts?.find((other) => other.species === species);
        const { endsAt } = boost();
        const place = () =>
          holdsRoom && `${member.aboard} ${member.tile} ${member.route.length} ${member.isControlled}`;
        const premise = () => `${member.health > 0} ${(boost()?.endsAt ?? endsAt) === endsAt} ${place()}`;
        return holdsRoom && (route.length > 0 || controlled) ? [] : { steps, premise, hasCome: () => !boost() };
      }),
    ),
  'ship.systems.effectSteps': (summary, player) =>
    forEachSystem('effectSteps', summary, player, (system) => ({
      premise: () =>
        `${system.power} ${levelOf(system)} ${system.hacked} ${system.id === 'mind_control' && turned(player)}`,
      hasCome: () => system.effect === null,
    })),
  'ship.clones.stepsToReturn': (summary, player) => forEachClone('stepsToReturn', 'crew_cloned', summary, player),
  'ship.clones.stepsToLoss': (summary, player) => forEachClone('stepsToLoss', 'clone_lost', summary, player),
};

function countdownFieldsIn(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => countdownFieldsIn(item, path));
  return Object.entries(value ?? {}).flatMap(([key, inner]) => {
    const field = path + (path === '' && SIDES.includes(key) ? 'ship' : key);
    if (/steps|seconds/i.test(key)) return field;
    return typeof inner === 'object' ? countdownFieldsIn(inner, `${field}.`) : [];
  });
}

const fields = new Set();
const counts = {};
const untrue = [];
const count = (...kinds) => kinds.forEach((kind) => (counts[kind] = (counts[kind] ?? 0) + 1));

function stepAndListen(run) {
  const before = lengthOf(run.events);
  step(run);
  return entriesOf(run.events, before).map(({ event }) => event);
}

/** False once the promise is settled. */
function stillStands(promise, run, events) {
  const { field, due, slack = [0], kinds = [], mayBeLater } = promise;
  const late = run.t - due;
  const hasCome = promise.hasCome(events);
  const isVoid = promise.premise?.() !== promise.premised;
  const isKept = hasCome && (slack.includes(late) || (mayBeLater && late > 0)) && (promise.check?.(events) ?? true);
  const hasHeld = due === Infinity && !hasCome && run.t - promise.madeAt > THINK_EVERY_STEPS * 2;
  if (isKept && late === THINK_EVERY_STEPS) count(`${field}: a turn late`);
  if (isKept || hasHeld) count(field, ...kinds.filter(Boolean).map((kind) => `${field}: ${kind}`));
  else if (isVoid || run.state.outcome === 'defeat' || (run.state.outcome && !hasCome)) return false;
  else if (hasCome || (late > Math.max(...slack) && !mayBeLater))
    untrue.push(`${promise.name} in ${run.seed} at ${promise.madeAt}: ${hasCome ? 'came' : 'missing'} at ${late}`);
  else return true;
  return false;
}

/** Fills and aims the weapons on a copy in which the enemy sits still, fires them, and compares each one's hits. */
function tryVolley(original) {
  const setup = { ...original.game.setup, captain: null };
  const run = { ...copyRun(original), game: { ...original.game, setup } };
  const { enemy } = run.state;
  run.state.shots = [];
  enemy.spoolSteps = enemy.systems.find(({ id }) => id === 'engines').power = 0;
  const chance = deriveStream(run, `volley/${run.t}`);
  for (const { slot, spec, state, fullCharge } of combatantOf(run.state, setup).guns) {
    Object.assign(state, { charge: fullCharge * (spec.loadsSingly ? chance.pick([0.6, 1]) : 1), hold: true });
    send(run, {
      kind: 'target',
      slot,
      room: chance.pick(['shields', chance.pick(deckOf(setup.enemy).rooms).id, null]),
      ...(spec.class === 'beam' && chance.chance(50) && { to: chance.pick(deckOf(setup.enemy).rooms).id }),
    });
  }
  const summary = summaryOf(run);
  // Without Sensors, what holds their shields up is a guess.
  if (!summary.player.canFireVolley || summary.player.sensors === 0) return;
  const deck = deckOf(setup.enemy);
  const hits = volleyHits(summary, deck);
  const earlier = run.state.shotsMade;
  send(run, { kind: 'volley' });
  const slots = new Map(run.state.shots.map(({ id, from }) => [id, from.slot]));
  const landings = [];
  while (run.state.shots.some(({ id }) => slots.has(id)) && statusOf(run) === 'realtime') {
    const bars = () => enemy.systems.map(({ broken, locks }) => broken + locks.length).join();
    const before = bars();
    const events = stepAndListen(run).filter(({ side }) => side === 'enemy');
    const landed = events.filter(({ kind, shot }) => shot > earlier && kind !== 'shot_fired');
    const isSpoilt = landed.some(({ kind, shot }) => kind === 'miss' || kind === 'shot_down' || !slots.has(shot));
    const isHacked = enemy.systems.some(({ hacked }) => hacked);
    if (isSpoilt || isHacked || heard(events, 'shield_restored') || (landed.length === 0 && bars() !== before)) return;
    landings.push(...landed);
  }
  if (statusOf(run) !== 'realtime') return;
  summary.player.weapons.forEach((weapon, slot) => {
    const { shots, through, damage } = oddsOfHits(hits.filter((hit) => hit.weapon === weapon));
    const own = landings.filter(({ shot }) => slots.get(shot) === slot);
    const passed = own.filter(({ kind }) => kind !== 'shield_hit');
    const [told, came] = [
      [shots, through, damage],
      [own.length, passed.length, sumOf(own, (it) => it.damage ?? 0)],
    ];
    if (String(told) !== String(came))
      untrue.push(`volley in ${run.seed} at ${original.t}: ${weapon.id} ${told.join()}, not ${came.join()}`);
    if (shots > 0) count(`volley: ${weapon.class}`);
  });
  const { shots, through } = oddsOfHits(hits);
  count('volley', through > 0 && through < shots ? 'volley: partly stopped' : 'volley: all or nothing');
  const planned = plannedHits(summary.player.weapons, summary.enemy, deck);
  if (planned.length === hits.length && oddsOfHits(planned).through !== through)
    untrue.push(`tags in ${run.seed} at ${original.t}`);
}

function look(run) {
  const summary = summaryOf(run);
  const player = combatantOf(run.state, run.game.setup);
  if (run.t % 10 === 0) for (const field of countdownFieldsIn(summary)) fields.add(field);
  const promises = Object.entries(COUNTDOWNS).flatMap(([field, promisesIn]) =>
    promisesIn(summary, player).map((promise) =>
      Object.assign(promise, {
        field,
        name: `${field} ${promise.kinds}`,
        madeAt: run.t,
        due: run.t + (promise.steps ?? Infinity),
        premised: promise.premise?.(),
      }),
    ),
  );
  const { canFireVolley, jumpFault, stepsToJump } = summary.player;
  const isTaken = (kind) => refusalOf(run, { kind }) === null;
  if (canFireVolley !== isTaken('volley')) untrue.push(`canFireVolley in ${run.seed} at ${run.t}`);
  if ((!jumpFault && stepsToJump === 0) !== isTaken('jump')) untrue.push(`jump in ${run.seed} at ${run.t}`);
  return promises;
}

beforeAll(async () => {
  for (let number = 0; number < FIGHTS; number++) {
    const run = await generatedFight(number);
    let promises = [];
    while (run.t < MOST_STEPS && giveOrders(run, number)) {
      // Orders are all given on these steps.
      if (run.t % THINK_EVERY_STEPS === 0) promises = promises.filter((it) => it.premise?.() === it.premised);
      if (run.t % STEPS_BETWEEN_LOOKS === 0)
        for (const promise of look(run))
          if (promises.filter(({ name }) => name === promise.name).length < MOST_ALIKE) promises.push(promise);
      const events = stepAndListen(run);
      promises = promises.filter((promise) => stillStands(promise, run, events));
      if (run.t % STEPS_BETWEEN_VOLLEYS === 0) tryVolley(run);
    }
  }
}, 240_000);

test('what was foretold is what followed', () => {
  expect(untrue.slice(0, 30)).toEqual([]);
});

test('a held volley seldom misses the turn that was foretold', () => {
  expect(counts['nextShot.steps: a turn late'] ?? 0).toBeLessThan(counts['nextShot.steps: held'] / 10);
});

test('every field that counts steps is checked here', () => {
  expect(fields).toEqual(new Set([...Object.keys(COUNTDOWNS), ...NOT_COUNTDOWNS]));
});

describe('each kind of case came up many times', () => {
  const waits = ALL_SYSTEMS.filter(({ recharge }) => recharge);
  test.each([
    ...Object.keys(COUNTDOWNS),
    ...['held', 'free', 'with a room', 'ambush'].map((kind) => `nextShot.steps: ${kind}`),
    ...['seen', 'unseen', 'stopped'].map((kind) => `enemyJump.steps: ${kind}`),
    ...['manned', ...waits.map(({ id }) => id)].map((kind) => `ship.systems.rechargeSteps: ${kind}`),
    ...waits.flatMap(({ id, recharge }) => (recharge.effectSeconds ? `ship.systems.effectSteps: ${id}` : [])),
    'ship.systems.effectSteps: capacitor',
    ...['partly stopped', ...WEAPON_CLASSES].map((kind) => `volley: ${kind}`),
  ])('%s', (kind) => {
    expect(counts[kind]).toBeGreaterThanOrEqual(10);
  });
});

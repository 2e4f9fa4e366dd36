import { expect, test } from 'vitest';
import { FEATS, SHIP_UNLOCKS } from '../../../src/content/feat-content';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { listEntries } from '../../../src/games/listings';
import { summaryOf } from '../../../src/kernel/run';
import { FULL_JUMP_CHARGE } from '../../../src/sims/ship/systems/engines';
import { writtenEventSchema } from '../../../src/sims/voyage/events/schema';
import { eventsOf, order, playFor } from '../playing';
import { arriveAt, dockIn, eventWith, finishEncounter, interludeOf, setOut, sinkEnemy, skipTo } from './aboard';

const wait = (run, seconds: number) => playFor(run, seconds * 60);
const stateOf = (run) => run.state.scene.game.state;
const leave = (run) => order(finishEncounter(run), { kind: 'leave_encounter' });

/** Meets an event that leads to this threat, and goes on to it. */
function meet(run, then) {
  const event = writtenEventSchema.parse(
    eventWith({ results: [{ text: 'So.', then }] }, `trial_${run.state.seen.length}`),
  );
  run.game.setup.stories.push(event);
  return order(order(arriveAt(run, 'plain'), { kind: 'choose', choice: 0 }), { kind: 'continue' });
}

/** `act` plays the part that matters, and `end` makes the fight over at the next step. */
const inFight =
  (act, end = (run) => sinkEnemy(stateOf(run))) =>
  (run, isEnough) => {
    meet(run, { kind: 'ship', enemy: 'bailiff' });
    act(run, isEnough);
    end(run, isEnough);
    leave(run);
  };

/** Just short of it, the power is cut only after the fight is under way. */
const unpowered = (system: string) =>
  inFight((run, isEnough) => {
    order(run, { kind: 'power', system, level: 0 });
    if (system === 'cloak') order(run, { kind: 'power', system: 'engines', level: 0 });
    if (!isEnough) order(run, { kind: 'power', system, level: 1 });
    wait(run, 4);
    order(run, { kind: 'power', system, level: 0 });
  });

/** It holds for a moment, and is over before the fight is. */
const forAMoment = (figure: number, set) =>
  inFight((run, isEnough) => {
    wait(run, 0.2);
    set(stateOf(run), isEnough ? figure : figure - 1);
    wait(run, 0.05);
    set(stateOf(run), 0);
  });

const rigged = (rig) => inFight((run, isEnough) => rig(stateOf(run), isEnough));

const atExit = (rig) => (run, isEnough) => {
  const { chart } = run.state;
  chart.trail.push(chart.beacons.length - 1);
  rig(run.state, isEnough, run);
  order(run, { kind: 'choose_sector', sector: chart.onward[0] });
};

function aboardEnemy(fight, count: number) {
  fight.crew
    .filter(({ side }) => side === 'player')
    .forEach((member, index) => {
      member.home ??= member.tile;
      const host = fight.crew.find(({ side }) => side === 'enemy');
      Object.assign(
        member,
        index < count ? { aboard: 'enemy', tile: host.tile } : { aboard: 'player', tile: member.home },
      );
      if (count === 0) delete member.home;
    });
}

function killCrew(fight) {
  const dead = fight.crew.filter(({ side }) => side === 'enemy');
  fight.crew = fight.crew.filter(({ side }) => side === 'player');
  fight.fallen.push(...dead.map((member) => ({ ...member, health: 0, isLost: true })));
}

function openVault(run, isEnough) {
  meet(run, { kind: 'derelict', name: 'The Sample' });
  order(run, { kind: 'send_team', crew: [run.state.crew[0].sheet.id] });
  stateOf(run).outcome = isEnough ? 'victory' : 'fled';
  leave(run);
}

/** Each plays one occasion: one that counts, or one that falls just short. */
const SCRIPTS = {
  bare_cheek: unpowered('shields'),
  light_fingers: openVault,
  mixed_company: atExit(({ crew }, isEnough) => {
    const kinds = ['human', 'cairn', 'skarrow', 'cog', isEnough ? 'wisp' : 'cog'];
    crew.push({ ...structuredClone(crew[0]), sheet: { ...structuredClone(crew[0].sheet), id: 'fifth' } });
    kinds.forEach((species, index) => (crew[index].species = species));
  }),
  hands_in_pockets: unpowered('weapons'),
  gridlock: forAMoment(6, ({ enemy }, locks) => {
    for (const system of enemy.systems) locks -= (system.locks = Array(Math.min(locks, system.bars)).fill(600)).length;
  }),
  make_do: (run, isEnough) =>
    atExit(() => isEnough || order(run, { kind: 'upgrade', system: 'reactor' }))(skipTo(run, 2), isEnough),
  sitting_tenant: unpowered('engines'),
  vacant_possession: inFight(
    (run, isEnough) => (stateOf(run).enemy.hull -= Number(!isEnough)),
    (run) => killCrew(stateOf(run)),
  ),
  works_outing: forAMoment(4, aboardEnemy),
  no_expense_spared: rigged(({ player }, isEnough) => (player.missiles -= isEnough ? 8 : 7)),
  prior_engagement: inFight(
    (run, isEnough) => (stateOf(run).player.hull -= Number(!isEnough)),
    (run) => {
      stateOf(run).player.jumpCharge = FULL_JUMP_CHARGE;
      order(wait(run, 0.5), { kind: 'jump' });
    },
  ),
  fashionably_late: atExit(({ chart }, isEnough, run) => {
    while (interludeOf(run).map.beacons.at(-1).jumpsToFleet > Number(!isEnough)) chart.fleetAt += 40;
  }),
  not_a_mark: unpowered('cloak'),
  no_coat(run, isEnough) {
    for (const beacon of run.state.chart.beacons) beacon.hazard = isEnough ? 'nebula' : 'none';
    order(arriveAtAsIs(run), { kind: 'continue' });
    sinkEnemy(stateOf(run));
    leave(run);
  },
  brazen_it_out: rigged(({ player }, isEnough) => (player.hull = isEnough ? 3 : 4)),
  talked_down: inFight(
    (run) => (stateOf(run).surrender = 'offered'),
    (run, accept) => {
      order(run, { kind: 'answer_surrender', accept });
      if (!accept) sinkEnemy(stateOf(run));
    },
  ),
  clean_hands: atExit(({ record }, isEnough) =>
    record.fights.push({ name: 'Sample', sector: 1, hazard: 'none', hullLost: 0, won: !isEnough }),
  ),
  a_quiet_word: unpowered('drones'),
  other_peoples_air: forAMoment(6, ({ enemy }, fires) =>
    enemy.rooms.forEach((room, index) => (room.fire = Number(index < fires))),
  ),
  do_come_in: rigged((fight, isEnough) => {
    const dead = fight.crew.splice(
      fight.crew.findLastIndex(({ side }) => side === 'enemy'),
      1,
    )[0];
    fight.fallen.push({ ...dead, health: 0, ...(isEnough && { aboard: 'player', tile: fight.crew[0].tile }) });
  }),
  last_gasp: atExit((voyage, isEnough) => (voyage.fuel = isEnough ? 1 : 2)),
  self_service: openVault,
  back_in_five_minutes: forAMoment(1, aboardEnemy),
  getting_out_more(run, isEnough) {
    order(dockIn(run, 1), { kind: 'attend', team: 'home', stake: 10 });
    stateOf(run).phase = 'over';
    stateOf(run)[isEnough ? 'home' : 'away'].goals = 1;
    leave(run);
  },
  wear_and_tear: rigged(({ player }, isEnough) => (player.hull -= isEnough ? 20 : 19)),
  notice_to_quit(run, isEnough) {
    if (isEnough) run.state.chart.fleetAt = 5000;
    order(arriveAtAsIs(run), { kind: 'continue' });
    sinkEnemy(stateOf(run));
    leave(run);
  },
  settling_in: atExit(({ chart }, isEnough) => chart.trail.unshift(...Array(isEnough ? 12 : 11).fill(0))),
  nothing_to_add: rigged(({ player }, isEnough) => (player.missiles -= Number(!isEnough))),
  saving_it_up: atExit((voyage, isEnough) => (voyage.missiles = isEnough ? 50 : 49)),
  point_by_point: forAMoment(4, ({ enemy }, wrecked) =>
    enemy.systems.forEach(
      (system, index) => index < wrecked && Object.assign(system, { broken: system.bars, power: 0 }),
    ),
  ),
};

/** Jumps to a hostile beacon, leaving its hazard as it is. */
function arriveAtAsIs(run) {
  const { beacons } = run.state.chart;
  const [index] = beacons[0].links;
  beacons[index].kind = 'hostile';
  delete beacons[index].captain;
  return order(run, { kind: 'travel', beacon: `s1_b${index}` });
}

/** A voyage that has had all but `missing` of the feat's occasions. */
async function nearly({ id, ship, goal }, missing: number) {
  const run = await setOut({ options: { ship }, events: [] });
  run.state.record.feats = { [id]: { count: goal - missing } };
  return run;
}

const viewOf = (run, id: string) => interludeOf(run).feats.find((feat) => feat.id === id);
const toldOf = (run) => eventsOf(run, 'feat_earned').map(({ id }) => id);

test.each(FEATS)('$id is earned by its last occasion, and not just short of it', async (feat) => {
  const { id, goal } = feat;
  const [enough, short] = [await nearly(feat, 1), await nearly(feat, 1)];
  SCRIPTS[id](enough, true);
  SCRIPTS[id](short, false);
  expect(viewOf(enough, id)).toEqual({ id, progress: goal, goal, isEarned: true });
  expect(toldOf(enough)).toContain(id);
  expect(viewOf(short, id)).toEqual({ id, progress: goal - 1, goal, isEarned: false });
  expect(toldOf(short)).not.toContain(id);
});

test('a spoilt fight does not spoil the next, progress adds up, and a lost voyage keeps its feat', async () => {
  const run = await setOut({ events: [] });
  for (const [isEnough, progress] of [
    [false, 0],
    [true, 1],
    [true, 2],
    [true, 2],
  ]) {
    SCRIPTS.bare_cheek(run, isEnough);
    expect(viewOf(run, 'bare_cheek').progress).toBe(progress);
    order(run, { kind: 'collect_reward' });
    run.state.chart.trail = [0];
    run.state.chart.fleetAt = -5000;
  }
  inFight(() => (stateOf(run).player.hull = 0))(run, false);
  expect(summaryOf(run).ending.feats[0]).toMatchObject({ id: 'bare_cheek', isEarned: true });
  expect(toldOf(run)).toEqual(['bare_cheek']);
});

test('each ship has three feats, and one that opens a ship belongs to a ship that is open', async () => {
  expect((await listEntries('feats')).map(({ id }) => id)).toEqual(Object.keys(SCRIPTS));
  for (const { id } of SHIP_CONTENT.ships) expect(FEATS.filter(({ ship }) => ship === id)).toHaveLength(3);
  const locked = SHIP_UNLOCKS.map(({ ship }) => ship);
  const open = SHIP_CONTENT.ships.map(({ id }) => id).filter((id) => !locked.includes(id));
  expect(open).toEqual(['wayfarer', 'apiary', 'uninvited', 'second_thought']);
  for (const { feat } of SHIP_UNLOCKS.filter((unlock) => unlock.feat))
    expect(open).toContain(FEATS.find(({ id }) => id === feat)?.ship);
  expect(SHIP_UNLOCKS.flatMap(({ voyages }) => voyages ?? [])).toEqual([1, 2, 3]);
});

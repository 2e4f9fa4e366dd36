import { describe, expect, test } from 'vitest';
import { range } from '../../../src/kernel/lists';
import { send, summaryOf } from '../../../src/kernel/run';
import { callPenalty } from '../../../src/sims/hockey/whistles';
import { coldwake, scratchFile } from '../../cli/coldwake';
import { begin, eventsOf, order, playFor } from '../playing';
import { drill, GOALIES } from './ice';

const TRIES = 60;

/** The share of tries in which `happens` is true of the run, after this many seconds. */
async function share(places, puck, seconds, happens) {
  const runs = await Promise.all(
    range(TRIES).map((seed) => drill({ ...GOALIES, ...places }, puck, { seed: `${seed}` })),
  );
  return runs.filter((run) => happens(playFor(run, seconds * 60))).length / TRIES;
}

const has = (kind) => (run) => eventsOf(run, kind).length > 0;
const isTaken = (run) => run.state.puck.handlers.length > 0 && !has('stuck')(run);

test('a breakaway ends in a shot, and sometimes a goal', async () => {
  const alone = { home_centre: [20, 4, 28, 0] };
  expect(await share(alone, 'home_centre', 3, has('shot'))).toBeGreaterThan(0.95);
  const goals = await share(alone, 'home_centre', 3, has('goal'));
  expect([goals > 0.03, goals < 0.5]).toEqual([true, true]);
});

test('a two-on-one goes across, and ends in a shot', async () => {
  const rush = {
    home_left_wing: [28, -18, 27, 0],
    home_right_wing: [26, 18, 27, 0],
    away_left_defender: [52, -10, 10, 0],
  };
  expect(await share(rush, 'home_left_wing', 3, has('pass'))).toBeGreaterThan(0.7);
  expect(await share(rush, 'home_left_wing', 4, has('shot'))).toBeGreaterThan(0.7);
});

test('a rebound is pounced on', async () => {
  expect(await share({ home_centre: [70, 8] }, { x: 82, y: 3, vx: -18, vy: 8 }, 2.5, has('shot'))).toBeGreaterThan(0.8);
});

test.each([
  ['in the corner', { x: 91, y: 33 }],
  ['behind the net', { x: 94, y: 0 }],
])('a puck %s is fetched and brought out', async (_, puck) => {
  const pair = { away_left_defender: [72, 0], away_centre: [55, -10] };
  expect(await share(pair, puck, 4, isTaken)).toBe(1);
  expect(await share(pair, puck, 9, (run) => has('goal')(run) || run.state.puck.x < 50)).toBeGreaterThan(0.85);
  expect(await share(pair, puck, 9, (run) => summaryOf(run).home.goals > 0)).toBe(0);
});

test('a goalie covers the puck under pressure, and otherwise plays it', async () => {
  expect(await share({ away_centre: [-66, 3, -28, 0] }, 'home_goalie', 1, has('covered'))).toBeGreaterThan(0.5);
  expect(await share({ home_left_wing: [-55, -25] }, 'home_goalie', 1, has('pass'))).toBe(1);
});

test('a puck that goes nowhere for five seconds is whistled', async () => {
  expect(eventsOf(playFor(await drill({}, { x: 91, y: 33 }), 500), 'stuck', 'faceoff')).toMatchObject([
    { t: 300 },
    { x: 69, y: 22 },
  ]);
});

describe('league rules, and not open ones,', () => {
  const calls = (places, puck, kind) =>
    Promise.all(
      ['league', 'open'].map(
        async (rules) => eventsOf(playFor(await drill(places, puck, { rules }), 200), kind).length,
      ),
    );

  test('call offside', async () => {
    expect(await calls({ home_centre: [20, 0, 30, 0], home_left_wing: [60, -20] }, 'home_centre', 'offside')).toEqual([
      1, 0,
    ]);
  });

  test('call icing', async () => {
    const cleared = {
      x: -5,
      y: 20,
      vx: 120,
      handlers: [4],
      flight: { kind: 'dump', by: 4, to: null, x: -40, y: 20, touched: false },
    };
    expect(await calls({}, cleared, 'icing')).toEqual([1, 0]);
  });
});

test('a penalty takes a skater off for 30 seconds of play, or until a goal against', async () => {
  const run = await drill(
    { home_centre: [0, 30], home_left_wing: [0, 0], home_right_wing: [0, 9], home_left_defender: [9, 9] },
    { x: 50, y: 0 },
  );
  callPenalty(run.state, run.state.bodies[4], 'tripping', { emit() {} });
  expect(summaryOf(run)).toMatchObject({ home: { shortHanded: true }, bodies: { length: 3 } });
  while (summaryOf(run).home.shortHanded) playFor(run, 1);
  expect(summaryOf(run).clock).toBe(30);
});

test('a watcher may coach one side, and pull its goalie for an extra forward', async () => {
  const run = order(
    await begin('hockey'),
    { kind: 'coach', team: 'away', tactic: 'trap' },
    { kind: 'pull_goalie', team: 'away', pulled: true },
  );
  const roles = summaryOf(run)
    .bodies.filter(({ team }) => team === 'away')
    .map(({ role }) => role[0]);
  expect([roles.join(''), send(run, { kind: 'coach', team: 'home', tactic: 'press' })]).toEqual([
    'ddffff',
    'You are coaching the Dockside Rivets, and cannot change sides.',
  ]);
});

test.each([
  [{ home: 'comits' }, 'home: unknown team "comits". Did you mean "comets"? Allowed: comets, rivets, wardens'],
  [{ home: { name: 'A', rating: 101 } }, 'home.rating: must be from 1 to 100, not 101.'],
  [{ home: { name: 'A' } }, 'home: needs either a "rating" from 1 to 100, or a "roster".'],
])('the file with %j is explained', async (teams, message) => {
  const file = scratchFile(
    'bad.json',
    JSON.stringify({ format: 'coldwake-scenario', version: 1, kind: 'hockey', away: 'rivets', ...teams }),
  );
  expect(await coldwake('check', file)).toMatchObject({ status: 2, errors: [expect.stringContaining(message)] });
});

test('the example file plays, and a batch reports its figures', async () => {
  const { records } = await coldwake('batch tests/fixtures/hockey.json --runs 1 --until 6000 --seed a --json');
  const { home, away } = records[0].summary;
  expect([home.name, records[1].figures.shotsPerTeam]).toEqual(['Perihelion Comets', (home.shots + away.shots) / 2]);
});

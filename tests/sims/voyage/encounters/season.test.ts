import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openFile } from '../../../../src/files/open';
import { saveText } from '../../../../src/files/save-text';
import { range } from '../../../../src/kernel/lists';
import { choicesOf, hashRun, send, startRun, statusOf, summaryOf } from '../../../../src/kernel/run';
import { MATCH_STEPS } from '../../../../src/sims/hockey/ending';
import { injuryPercent } from '../../../../src/sims/hockey/guest';
import { edgeOf } from '../../../../src/sims/hockey/players';
import { voyageVeteran } from '../../../../src/sims/voyage/ai/veteran';
import { order, playFor } from '../../playing';
import { arriveAt, dockIn, interludeOf, sceneOf, setOut, skipTo } from '../aboard';

const attend = (team, guest = null) => ({ kind: 'attend', team, stake: 5, guest, watch: 'highlights' });
const answer = (id) => ({ kind: 'answer_call', answer: id });
const matchOf = (run) => run.state.scene.game.state;
const seasonOf = (run) => interludeOf(run).season;
const finalsIn = (run) => run.state.season.results.filter(({ round }) => round === 8);
const sideOf = (run, id) => ['home', 'away'].find((side) => run.state.scene[side] === id);
const reopened = async (run) => (await openFile({ name: 'save', bytes: Buffer.from(saveText(run)) })).run;

/** Backs a side that then wins, and stops at the reward. */
function win(run, team, guest, checksTaken = 0) {
  const match = matchOf(order(run, attend(team, guest)));
  [match[team].goals, match.playedSteps, match.phase] = [3, MATCH_STEPS - 1, 'play'];
  for (const body of match.bodies) if (body.checksTaken === 0) body.checksTaken = checksTaken;
  return order(playFor(run, 1), { kind: 'leave_encounter' });
}
const collect = (run) => order(run, { kind: 'collect_reward' });

async function atCall(flaw, guest = null) {
  const run = dockIn(await setOut(), 1);
  run.state.scene.flaw = flaw;
  return order(run, attend('home', guest));
}

describe('the season', () => {
  test('has everyone meet everyone once, with no match simulated, and then the top two', async () => {
    const run = dockIn(await setOut(), 5);
    const pairs = run.state.season.results.map(({ winner, loser }) =>
      winner < loser ? `${winner} ${loser}` : `${loser} ${winner}`,
    );
    expect([pairs.length, new Set(pairs).size, run.t]).toEqual([28, 28, 0]);
    const [first, second] = seasonOf(run).table;
    expect(sceneOf(run)).toMatchObject({
      isFinal: true,
      home: { team: { id: first.id } },
      away: { team: { id: second.id } },
    });
  });

  test("draws its results from the odds, and has a place for a pack's team", async () => {
    const { game } = await setOut();
    const teams = [...game.setup.teams, { ...game.setup.teams[0], id: 'moths' }];
    const odds = game.setup.odds.map((pair) => ({ ...pair, homePercent: pair.home < pair.away ? 100 : 0 }));
    for (const seed of range(5)) {
      const { season } = skipTo(startRun({ ...game, setup: { ...game.setup, teams, odds } }, `${seed}`), 3).state;
      expect(season.teams).toContain('moths');
      const upsets = season.results.filter(({ winner, loser }) => winner > loser && ![winner, loser].includes('moths'));
      expect(upsets).toEqual([]);
    }
  });

  test.each([
    ['passed by', (run) => order(dockIn(run, 5), { kind: 'pass_by' })],
    ['taken by the fleet', (run) => ((run.state.chart.fleetAt = 2000), arriveAt(run, 'plain'))],
    ['attended', (run) => collect(win(dockIn(run, 5), 'away', null))],
  ])('has one final when its station is %s', async (_, miss) => {
    const run = skipTo(await setOut(), 5);
    expect(seasonOf(run).champion).toBeNull();
    expect(seasonOf(miss(run)).champion).toBe(finalsIn(run)[0].winner);
    // The fleet can be thrown back from a station, which then has only a friendly to show.
    Object.assign(run.state, { scene: { kind: 'map' } }).chart.fleetAt = -500;
    expect(sceneOf(win(arriveAt(run, 'station'), 'home', 'elena')).options).toEqual([]);
    expect(finalsIn(run)).toHaveLength(1);
  });

  test.each(['map', 'station'])('begins for a released save at the %s', async (place) => {
    const name = `tests/fixtures/saves/v1-voyage-at-${place}.json.gz`;
    const { run } = await openFile({ name, bytes: readFileSync(name) });
    expect(seasonOf(order(run, choicesOf(run)[0])).table).toHaveLength(8);
  });
});

describe('a side that was backed', () => {
  test('has its win in the table, plays at the next station, remembers, and gives more', async () => {
    const run = dockIn(await setOut(), 1);
    const id = run.state.scene.home;
    expect(sceneOf(run).home).toMatchObject({ memory: null, gift: null });
    collect(win(run, 'home', 'elena'));
    expect(seasonOf(run).table.find((row) => row.id === id).wins).toEqual([expect.any(Boolean), true]);
    expect(run.state.crew.filter(({ offers }) => offers).map(({ sheet }) => sheet.id)).toEqual(['elena']);

    const side = sideOf(dockIn(run, 2), id);
    const { memory, gift, guests } = sceneOf(run)[side];
    expect([memory, guests[0].prize]).toEqual([expect.stringContaining("Elena's shirt"), 'recruit']);
    const [fuel, crew] = [run.state.fuel, run.state.crew.length];
    run.state.ship.hull = 10;
    collect(win(run, side, guests[0].id));
    expect([run.state.fuel, run.state.ship.hull, run.state.crew.length]).toEqual([
      fuel + gift.fuel,
      10 + gift.hull,
      crew + 1,
    ]);
  });

  test('mourns a guest who died before the final, and pays once for another', async () => {
    const run = dockIn(await setOut(), 1);
    const id = run.state.scene.home;
    collect(win(run, 'home', 'elena'));
    run.state.crew = run.state.crew.filter(({ sheet }) => sheet.id !== 'elena');
    for (const result of skipTo(run, 5).state.season.results)
      if (result.loser === id) Object.assign(result, { winner: id, loser: result.winner });
    expect(sceneOf(dockIn(run, 5)).home.memory).toMatch(/ask after Elena/);
    expect(send(run, attend('home', 'elena'))).not.toBeNull();
    run.state.ship.augments = [];
    expect(sceneOf(win(run, 'home', 'ranil')).options).toHaveLength(3);
    expect(send(collect(run), { kind: 'collect_reward' })).not.toBeNull();
    expect([run.state.ship.augments.length, seasonOf(run).champion]).toEqual([1, id]);
  });

  test('costs a jump exactly when its guest is hurt', async () => {
    const seen = new Set();
    for (const seed of range(6)) {
      const run = dockIn(await setOut({ seed: `${seed}` }), 1);
      const { fleetAt } = run.state.chart;
      win(run, 'home', 'elena', 5);
      seen.add(`${run.state.crew.some(({ injured }) => injured)} ${run.state.chart.fleetAt > fleetAt}`);
    }
    expect(seen).toEqual(new Set(['false false', 'true true']));
  });
});

describe('coaching calls', () => {
  test.each([
    ['away', 'carry_on', -20],
    ['away', 'clog', -20],
    ['away', 'shoot', -60],
    ['home', 'cover', 0],
  ])('a hurt %s goalie, answered with %s, is changed by %i, as shown', async (team, id, change) => {
    const run = order(await atCall({ team, kind: 'hurt_goalie' }), answer(id));
    const { setup, state } = run.state.scene.game;
    const goalie = state.bodies.find((body) => body.id === `${team}_goalie`);
    expect(50 + 50 * edgeOf(goalie, 'goaltending', setup)).toBeCloseTo(setup[team].roster[0].goaltending + change);
    const shown = summaryOf(run).encounter.form.filter(({ name }) => name.startsWith('Hurt goalie'));
    expect(shown.map(({ effect }) => effect)).toEqual(change ? [`goaltending −${-change}`] : []);
  });

  test('the match waits at each, can be saved there, and takes one answer', async () => {
    const run = order(await atCall({ team: 'away', kind: 'tired' }, 'elena'), answer('chase'));
    expect(send(run, answer('chase'))).toBe('There is no coaching call to answer.');
    matchOf(run).playedSteps = MATCH_STEPS / 2 - 1;
    while (statusOf(run) === 'realtime') playFor(run, 1);
    expect(choicesOf(run)).toEqual(['carry_on', 'feed_guest', 'shield_guest'].map(answer));
    expect(send(run, answer('shoot'))).toMatch(/answers to this call are/);
    const twin = await reopened(run);
    for (const each of [run, twin]) playFor(order(each, answer('feed_guest')), 200);
    expect(hashRun(twin)).toBe(hashRun(run));
    const guest = matchOf(run).bodies.find(({ checksTaken }) => checksTaken !== undefined);
    guest.checksTaken = 1;
    expect([matchOf(run).bodies.filter(({ form }) => form.shooting > 0), injuryPercent(matchOf(run))]).toEqual([
      [guest],
      24,
    ]);
  });

  test('a bot that has never heard of them changes nothing, and plays on', async () => {
    const run = await atCall({ team: 'away', kind: 'tired' });
    playFor(run, 100, () => [{ kind: 'coach', team: 'home', tactic: 'trap' }]);
    expect([statusOf(run), matchOf(run).answers, matchOf(run).playedSteps > 0]).toEqual(['realtime', undefined, true]);
  });

  test('the veteran bets against the flaw and punishes it, in two matches and the final', async () => {
    const run = await setOut({ scrap: 100 });
    const advice = () => voyageVeteran({ t: run.t, status: 'waiting', summary: summaryOf(run) })[0];
    dockIn(run, 1).state.scene.flaw = { team: 'home', kind: 'one_play' };
    expect(advice()).toMatchObject({ kind: 'attend', team: 'away' });
    order(run, advice());
    expect(advice()).toEqual(answer('clog'));
    const backing = () => ({ team: 'comets', against: 'rivets', won: true });
    Object.assign(run.state, { scene: { kind: 'map' } }).season.backed = [backing(), backing()];
    dockIn(run, 3);
    expect(advice().kind).toBe('pass_by');
    dockIn(order(run, advice()), 5);
    expect(advice().kind).toBe('attend');
  });
});

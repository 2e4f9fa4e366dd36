import { expect, test } from 'vitest';
import { summaryOf } from '../../../src/kernel/run';
import { MATCH_STEPS } from '../../../src/sims/hockey/ending';
import { payoutOn } from '../../../src/sims/voyage/view/preview';
import { order } from '../playing';
import { arriveAt, finishEncounter, interludeOf, sceneOf, setOut, undergo } from './aboard';

test('a won bet pays what was offered, and only the winnings are earned', async () => {
  const run = arriveAt(await setOut({ scrap: 20 }), 'station');
  const offered = payoutOn(20, sceneOf(run).home);
  order(run, { kind: 'attend', team: 'home', stake: 20, guest: null, watch: 'skip' });
  const { state: match } = run.state.scene.game;
  [match.home.goals, match.playedSteps] = [1, MATCH_STEPS - 1];
  order(finishEncounter(run), { kind: 'leave_encounter' }, { kind: 'collect_reward' });
  expect([run.state.scrap, run.state.record.scrapEarned]).toEqual([offered, offered - 20]);
});

test('teams with no record are not given one', async () => {
  const run = arriveAt(await setOut(), 'station');
  expect(sceneOf(run).home.isRated).toBe(true);
  expect(sceneOf({ ...run, game: { ...run.game, setup: { ...run.game.setup, odds: [] } } }).home.isRated).toBe(false);
});

test('the map shows a store that an event opened, and none that the fleet has emptied', async () => {
  const hasStore = (run) => interludeOf(run).map.beacons.find(({ id }) => id === summaryOf(run).beacon).hasStore;
  expect(hasStore(await undergo({ effects: { store: true } }))).toBe(true);
  const caught = await setOut();
  caught.state.chart.fleetAt = 2000;
  expect(hasStore(arriveAt(caught, 'store'))).toBe(false);
});

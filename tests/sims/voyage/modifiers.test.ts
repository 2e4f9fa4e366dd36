import { expect, test } from 'vitest';
import { STATS } from '../../../src/sims/ship/modifiers/stats';
import { augmentSpecSchema } from '../../../src/sims/ship/schema';
import { order } from '../playing';
import { arriveAt, fightRigged, interludeOf, setOut, sinkEnemy } from './aboard';

function won(run) {
  run.state.ship.hull = 5;
  return fightRigged(arriveAt(run, 'hostile'), sinkEnemy).state.scene.spoils;
}

/** For each stat, a figure that it should raise. */
const MEASURES = {
  scrap_bonus: (run) => won(run)[0].scrap,
  hull_patch: (run) => won(run)[1].hull,
  fuel_saver: (run) => arriveAt(run, 'store').state.fuel,
  long_scan: (run) => interludeOf(run).map.beacons.filter(({ kind }) => kind !== null).length,
  fleet_decoy(run) {
    const { chart } = run.state;
    chart.trail.push(chart.beacons.length - 1);
    return -order(run, { kind: 'choose_sector', sector: chart.onward[0] }).state.chart.fleetAt;
  },
};

test.each(Object.keys(STATS).filter((stat) => STATS[stat].scope === 'voyage'))('%s changes a voyage', async (stat) => {
  const [plain, fitted] = [await setOut({ events: [] }), await setOut({ events: [] })];
  const modifiers = [{ stat, add: 100 }];
  const augment = augmentSpecSchema.parse({ id: 'x', name: 'X', description: '', price: 1, modifiers });
  fitted.game.setup.augments = [augment];
  fitted.state.ship.augments = ['x'];
  expect(MEASURES[stat](fitted)).toBeGreaterThan(MEASURES[stat](plain));
});

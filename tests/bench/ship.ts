import { linkTo } from '../../src/store/navigation/link';
import { withServer } from '../browser/site';
import { heapGrowth, movingFrames, scriptKilobytes, smoothness } from './in-browser';
import { medianOf, timesRealTime } from './measure';
import { releaseCommand } from './release';

const DUEL = '?scenario=classic&seed=bench&enemyInterval=1';

/** Five drones, a beam, bombs, ions, a hack, fires and asteroids. */
const BUSIEST = {
  scenario: 'skirmish',
  options: { ship: 'apiary', enemy: 'blunt_instrument', hazard: 'asteroid_field' },
};
const BUSIEST_LINK = `${linkTo(BUSIEST, 'bench')}&bot=veteran&t=2400`;

/** In pairs, so that a machine whose speed drifts slows both alike. */
function framesOverRelease(newPage, slowdown) {
  return withServer(releaseCommand(), (release) =>
    medianOf(async () => {
      const released = await movingFrames(newPage, new URL(BUSIEST_LINK, release).href, slowdown);
      const now = await movingFrames(newPage, BUSIEST_LINK, slowdown);
      console.error(`  ${now.toFixed(1)} frames a second, and ${released.toFixed(1)} in the release`);
      if (released === 0) throw new Error('Nothing moved in the release.');
      return now / released;
    }),
  );
}

export const shipBenchmarks = [
  { name: 'duel: smoothness', atLeast: 0.9, measure: (newPage) => smoothness(newPage, DUEL) },
  { name: 'duel: smoothness, CPU slowed 4×', measure: (newPage) => smoothness(newPage, DUEL, 4) },
  {
    name: 'duel: headless, × real time',
    atLeast: 5000,
    measure: () => timesRealTime({ scenario: 'classic', options: {} }, 'passive', 300),
  },
  { name: 'duel: JavaScript loaded, kB gzipped', atMost: 260, measure: (newPage) => scriptKilobytes(newPage, DUEL) },
  { name: 'busiest fight: smoothness', atLeast: 0.9, measure: (newPage) => smoothness(newPage, BUSIEST_LINK) },
  { name: 'busiest fight: smoothness, CPU slowed 4×', measure: (newPage) => smoothness(newPage, BUSIEST_LINK, 4) },
  // On a machine where the release still gets 30 frames a second at 4×, the display's 60 cap the first of these.
  ...[4, 8].map((slowdown) => ({
    name: `busiest fight: frames over the release's, CPU slowed ${slowdown}×`,
    atLeast: 2,
    measure: (newPage) => framesOverRelease(newPage, slowdown),
  })),
  {
    name: 'busiest fight: headless with both captains, × real time',
    atLeast: 1000,
    measure: () => timesRealTime(BUSIEST, 'veteran', 20),
  },
  {
    name: 'busiest fight: heap after 50 restarts over heap before',
    atMost: 1.1,
    measure: (newPage) => heapGrowth(newPage, `${BUSIEST_LINK}&speed=4`),
  },
];

import { linkTo } from '../../src/store/navigation/link';
import { heapGrowth, scriptKilobytes, smoothness } from './in-browser';
import { timesRealTime } from './measure';

const DUEL = '?scenario=classic&seed=bench&enemyInterval=1';

/** Five drones, a beam, bombs, ions, a hack, fires and asteroids. */
const BUSIEST = {
  scenario: 'skirmish',
  options: { ship: 'apiary', enemy: 'blunt_instrument', hazard: 'asteroid_field' },
};
const BUSIEST_LINK = `${linkTo(BUSIEST, 'bench')}&bot=veteran&t=2400`;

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

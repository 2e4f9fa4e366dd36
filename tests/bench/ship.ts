import { scriptKilobytes, smoothness } from './in-browser';
import { timesRealTime } from './measure';

const DUEL = '?scenario=classic&seed=bench&enemyInterval=1';

export const shipBenchmarks = [
  { name: 'duel: smoothness', atLeast: 0.9, measure: (newPage) => smoothness(newPage, DUEL) },
  { name: 'duel: smoothness, CPU slowed 4×', measure: (newPage) => smoothness(newPage, DUEL, 4) },
  {
    name: 'duel: headless, × real time',
    atLeast: 5000,
    measure: () => timesRealTime({ scenario: 'classic', options: {} }, 'passive', 300),
  },
  { name: 'duel: JavaScript loaded, kB gzipped', atMost: 260, measure: (newPage) => scriptKilobytes(newPage, DUEL) },
];

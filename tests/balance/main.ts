import { isMainThread } from 'node:worker_threads';
import { report } from '../bench/report';
import { awayBalance } from './away';
import { choiceBalance } from './choices';
import { derelictBalance } from './derelict';
import { forecastBalance } from './forecast';
import { hockeyBalance } from './hockey';
import { ladderBalance } from './ladder';
import { oddsBalance } from './odds';
import { onmaaBalance } from './onmaa';
import { shipBalance } from './ship';
import { stationBalance } from './stations';
import { tacticsBalance } from './battle';
import { boardersBalance } from './boarders';
import { voyageBalance } from './voyage';
import { traitBalance } from './traits';
import { weaponBalance } from './weapons';

// The voyages' worker threads load this same bundle.
if (isMainThread)
  await report([
    ...shipBalance,
    ...forecastBalance,
    ...weaponBalance,
    ...traitBalance,
    ...tacticsBalance,
    ...boardersBalance,
    ...derelictBalance,
    ...hockeyBalance,
    ...stationBalance,
    ...oddsBalance,
    ...onmaaBalance,
    ...voyageBalance,
    ...awayBalance,
    ...choiceBalance,
    ...ladderBalance,
  ]);

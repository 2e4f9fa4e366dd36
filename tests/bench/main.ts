import { withSite } from '../browser/site';
import { batchBenchmarks } from './batch';
import { derelictBenchmarks } from './derelict';
import { forecastBenchmarks } from './forecast';
import { hockeyBenchmarks } from './hockey';
import { releaseBenchmarks } from './release';
import { replayBenchmarks } from './replay';
import { report } from './report';
import { restBenchmarks } from './rest';
import { saveBenchmarks } from './saves';
import { shipBenchmarks } from './ship';
import { battleBenchmarks } from './battle';
import { voyageBenchmarks } from './voyage';

await withSite((newPage) =>
  report(
    [
      ...shipBenchmarks,
      ...forecastBenchmarks,
      ...battleBenchmarks,
      ...derelictBenchmarks,
      ...hockeyBenchmarks,
      ...voyageBenchmarks,
      ...restBenchmarks,
      ...batchBenchmarks,
      ...saveBenchmarks,
      ...replayBenchmarks,
      ...releaseBenchmarks,
    ],
    newPage,
  ),
);

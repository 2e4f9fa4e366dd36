import { withSite } from '../browser/site';
import { batchBenchmarks } from './batch';
import { derelictBenchmarks } from './derelict';
import { forecastBenchmarks } from './forecast';
import { hockeyBenchmarks } from './hockey';
import { replayBenchmarks } from './replay';
import { report } from './report';
import { saveBenchmarks } from './saves';
import { shipBenchmarks } from './ship';
import { tacticsBenchmarks } from './tactics';
import { voyageBenchmarks } from './voyage';

await withSite((newPage) =>
  report(
    [
      ...shipBenchmarks,
      ...forecastBenchmarks,
      ...tacticsBenchmarks,
      ...derelictBenchmarks,
      ...hockeyBenchmarks,
      ...voyageBenchmarks,
      ...batchBenchmarks,
      ...saveBenchmarks,
      ...replayBenchmarks,
    ],
    newPage,
  ),
);

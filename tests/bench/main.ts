import { withSite } from '../browser/site';
import { batchBenchmarks } from './batch';
import { derelictBenchmarks } from './derelict';
import { hockeyBenchmarks } from './hockey';
import { report } from './report';
import { saveBenchmarks } from './saves';
import { shipBenchmarks } from './ship';
import { tacticsBenchmarks } from './tactics';
import { voyageBenchmarks } from './voyage';

await withSite((newPage) =>
  report(
    [
      ...shipBenchmarks,
      ...tacticsBenchmarks,
      ...derelictBenchmarks,
      ...hockeyBenchmarks,
      ...voyageBenchmarks,
      ...batchBenchmarks,
      ...saveBenchmarks,
    ],
    newPage,
  ),
);

import { withSite } from '../browser/site';
import { derelictBenchmarks } from './derelict';
import { report } from './report';
import { shipBenchmarks } from './ship';
import { tacticsBenchmarks } from './tactics';

await withSite((newPage) => report([...shipBenchmarks, ...tacticsBenchmarks, ...derelictBenchmarks], newPage));

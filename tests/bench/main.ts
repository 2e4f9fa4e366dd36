import { withSite } from '../browser/site';
import { report } from './report';
import { shipBenchmarks } from './ship';

await withSite((newPage) => report(shipBenchmarks, newPage));

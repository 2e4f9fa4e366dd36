import { execFileSync } from 'node:child_process';
import { millisecondsFor } from './measure';

function millisecondsWith(jobs) {
  const line = `dist/cli/coldwake.js batch skirmish --bot veteran --seed bench --runs 600 --jobs ${jobs}`;
  return millisecondsFor(() => execFileSync(process.execPath, line.split(' ')));
}

export const batchBenchmarks = [
  {
    name: 'batch: times as fast with --jobs 2 as with --jobs 1',
    measure: () => millisecondsWith(1) / millisecondsWith(2),
  },
];

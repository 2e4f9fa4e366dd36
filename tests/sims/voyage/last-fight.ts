import { setOut } from './aboard';

/** At the exit of the last sector, where the flagship waits. */
export async function atLastExit({ flagship = 'long_memory', ...rest } = {}) {
  const run = await setOut({ options: { flagship }, sector: 5, ...rest });
  run.state.chart.trail.push(run.state.chart.beacons.length - 1);
  return run;
}

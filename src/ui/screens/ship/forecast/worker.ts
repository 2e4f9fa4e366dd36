import { expose } from 'comlink';
import { forecast, type ForecastRow } from '../../../../games/forecast';
import type { Sighting } from '../../../../sims/ship/forecast/sighting';

async function run(sighting: Sighting, onRows: (rows: ForecastRow[]) => unknown): Promise<void> {
  let delivered: unknown;
  for (const rows of forecast(sighting)) delivered = onRows(rows);
  await delivered;
}

export type Forecaster = typeof run;

expose(run);

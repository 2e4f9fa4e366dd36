import { proxy, wrap } from 'comlink';
import type { ForecastRow } from '../../../../games/forecast';
import type { Sighting } from '../../../../sims/ship/forecast/sighting';
import type { Forecaster } from './worker';

interface Listeners {
  onRows: (rows: ForecastRow[]) => void;
  onFailure: (reason: string) => void;
}

/** Runs a forecast in a worker of its own. Returns a function that stops it, after which nothing more is heard. */
export function startForecast(sighting: Sighting, { onRows, onFailure }: Listeners): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let isStopped = false;
  function stop(): void {
    isStopped = true;
    worker.terminate();
  }
  function fail(reason: string): void {
    if (!isStopped) onFailure(reason);
    stop();
  }
  const hear = proxy((rows: ForecastRow[]) => {
    if (!isStopped) onRows(rows);
  });
  worker.addEventListener('error', () => fail('It did not load. Check the connection.'));
  wrap<Forecaster>(worker)(sighting, hear).then(stop, (error: unknown) =>
    fail(error instanceof Error ? error.message : 'No reason was given.'),
  );
  return stop;
}

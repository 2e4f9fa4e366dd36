import { useEffect, useState } from 'react';
import type { ForecastRow } from '../../../../games/forecast';
import type { Sighting } from '../../../../sims/ship/forecast/sighting';
import { startForecast } from './start-forecast';

/** Forecasts for as long as it is wanted. Once it is not, the rows so far are kept. */
export function useForecast(sighting: Sighting, isWanted: boolean) {
  const [rows, setRows] = useState<ForecastRow[]>([]);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(
    () => (isWanted ? startForecast(sighting, { onRows: setRows, onFailure: setFailure }) : undefined),
    [sighting, isWanted],
  );
  return { rows, failure };
}

// Figures with their 95% intervals, in percent.
import { rateOf, Z_95 } from '../../src/games/totals';
import { sumOf } from '../../src/kernel/lists';
import { meanOf } from './trials';

export function share(items, holds) {
  const { rate, low, high } = rateOf(items.filter(holds).length, items.length);
  return { value: 100 * rate, low: 100 * low, high: 100 * high };
}

export function mean(values) {
  const value = meanOf(values, Number);
  const spread = Z_95 * Math.sqrt(meanOf(values, (each) => (each - value) ** 2) / (values.length - 1));
  return { value, low: value - spread, high: value + spread };
}

/** One sum over another, where the things counted within a run are not independent of each other. */
export function ratio(runs, topOf, bottomOf) {
  const value = sumOf(runs, topOf) / sumOf(runs, bottomOf);
  const bottom = meanOf(runs, bottomOf);
  return mean(runs.map((run) => 100 * (value + (topOf(run) - value * bottomOf(run)) / bottom)));
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (rank) => sorted[Math.min(sorted.length - 1, Math.max(0, Math.round(rank)))];
  const [middle, spread] = [(sorted.length - 1) / 2, (Z_95 * Math.sqrt(sorted.length)) / 2];
  return { value: at(middle), low: at(middle - spread), high: at(middle + spread) };
}

// What a piece of gear would change.
import { bestOf, sumOf } from '../../kernel/lists';
import { wearing } from './inventory';
import { type Gear, type Sheet, STATS } from './schema';
import { rangeOf, statOf, strengthOf } from './sheet';

const MEASURES: [name: string, measure: (sheet: Sheet) => number][] = [
  ...STATS.map((stat): [string, (sheet: Sheet) => number] => [stat, (sheet) => statOf(sheet, stat)]),
  ['damage', strengthOf],
  ['range', rangeOf],
];

/** Each figure of a sheet as it is, and as it would be with this gear on. */
export function changesWith(sheet: Sheet, gear: Gear): { name: string; now: number; change: number }[] {
  const changed = wearing(sheet, gear);
  return MEASURES.map(([name, measure]) => ({ name, now: measure(sheet), change: measure(changed) - measure(sheet) }));
}

export function whoGainsMost(crew: Sheet[], gear: Gear): Sheet | undefined {
  return bestOf(crew, (sheet) => sumOf(changesWith(sheet, gear), ({ change }) => change));
}

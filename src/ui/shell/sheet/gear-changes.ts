import { wearing } from '../../../sims/crew/inventory';
import { type Gear, type Sheet, STATS } from '../../../sims/crew/schema';
import { statOf, strengthOf } from '../../../sims/crew/sheet';

const MEASURES: [name: string, measure: (sheet: Sheet) => number][] = [
  ...STATS.map((stat): [string, (sheet: Sheet) => number] => [stat, (sheet) => statOf(sheet, stat)]),
  ['damage', strengthOf],
  ['range', ({ weapon }) => weapon?.range ?? 1],
];

/** Each figure of a sheet as it is, and as it would be with this gear on. */
export function changesWith(sheet: Sheet, gear: Gear): { name: string; now: number; change: number }[] {
  const changed = wearing(sheet, gear);
  return MEASURES.map(([name, measure]) => ({ name, now: measure(sheet), change: measure(changed) - measure(sheet) }));
}

import { table } from '../../src/cli/output';

const shown = (value) => String(Number(value.toPrecision(3)));

/** Measures each figure whose name holds the command line's word, prints a table, and fails if a target is missed. */
export async function report(figures, ...given) {
  const rows = [['figure', 'measured', 'target', '']];
  for (const { name, atLeast, atMost, measure } of figures.filter((figure) =>
    figure.name.includes(process.argv[2] ?? ''),
  )) {
    const measured = await measure(...given);
    // A figure that comes with an interval is missed only when all of that is outside the target.
    const { value, low = value, high = value } = typeof measured === 'number' ? { value: measured } : measured;
    const isMet = high >= (atLeast ?? -Infinity) && low <= (atMost ?? Infinity);
    const target = [atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`].filter(Boolean);
    rows.push([
      name,
      low === high ? shown(value) : `${shown(value)} (${shown(low)} to ${shown(high)})`,
      target.join(', '),
      isMet ? '' : 'MISSED',
    ]);
    // A whole run is long, so each figure is also told as it comes.
    console.error(rows.at(-1).join('  '));
    if (!isMet) process.exitCode = 1;
  }
  console.log(table(rows));
}

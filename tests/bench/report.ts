import { table } from '../../src/cli/output';

/** Measures each figure whose name holds the command line's word, prints a table, and fails if a target is missed. */
export async function report(figures, ...given) {
  const rows = [['figure', 'measured', 'target', '']];
  for (const { name, atLeast, atMost, measure } of figures.filter((figure) =>
    figure.name.includes(process.argv[2] ?? ''),
  )) {
    const value = await measure(...given);
    const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    const target = [atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`].filter(Boolean);
    rows.push([name, String(Number(value.toPrecision(3))), target.join(', '), isMet ? '' : 'MISSED']);
    // A whole run is long, so each figure is also told as it comes.
    console.error(rows.at(-1).join('  '));
    if (!isMet) process.exitCode = 1;
  }
  console.log(table(rows));
}

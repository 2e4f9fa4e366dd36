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
    if (!isMet) process.exitCode = 1;
  }
  console.log(table(rows));
}

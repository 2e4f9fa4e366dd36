import { bestOf, range } from '../kernel/lists';
import { quoted } from '../kernel/words';

const MOST_LISTED = 12;
const MOST_COMPARED_CHARACTERS = 60;

/** What is left of a key or a keyword once letter case and word breaks are ignored. */
export function folded(name: string): string {
  return name.toLowerCase().replaceAll(/[\s_-]/g, '');
}

export function matchName<Name extends string>(typed: string, names: readonly Name[]): Name | undefined {
  return names.find((name) => name === typed) ?? names.find((name) => folded(name) === folded(typed));
}

/** A sentence about a name that is not among the valid ones: the nearest of them, and all of them if they are few. */
export function unknownName(what: string, typed: string, names: readonly string[]): string {
  const short = folded(typed).slice(0, MOST_COMPARED_CHARACTERS);
  const nearest = bestOf(names, (name) => -editDistance(short, folded(name)));
  const problem = `unknown ${what} ${quoted(typed)}.`;
  if (nearest === undefined) return `${problem} There are none here: remove it.`;
  const all = names.length > 1 && names.length <= MOST_LISTED ? ` Allowed: ${names.join(', ')}.` : '';
  return `${problem} Did you mean "${nearest}"?${all}`;
}

/** Two neighbouring letters swapped count as one slip, since that is the commonest. */
function editDistance(from: string, to: string): number {
  let [twoAbove, above] = [range(0), range(to.length + 1)];
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (above[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      const swap = from[i] === to[j - 1] && from[i - 1] === to[j] ? (twoAbove[j - 1] ?? 0) + 1 : Infinity;
      row.push(Math.min(replace, swap, (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
    [twoAbove, above] = [above, row];
  }
  return above[to.length] ?? 0;
}

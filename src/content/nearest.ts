import editDistance from 'damerau-levenshtein';
import { bestOf } from '../kernel/lists';
import { quoted } from '../kernel/words';

const MOST_LISTED = 12;
const MOST_COMPARED_CHARACTERS = 60;
/** Far more than any name has, so that a huge text costs no more than a short one. */
const MOST_FOLDED_CHARACTERS = 1000;

/** What is left of a key or a keyword once letter case, letter width and word breaks are ignored. */
export function folded(name: string): string {
  return name
    .slice(0, MOST_FOLDED_CHARACTERS)
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_-]/g, '');
}

export function matchName<Name extends string>(typed: string, names: readonly Name[]): Name | undefined {
  const exact = names.find((name) => name === typed);
  if (exact !== undefined) return exact;
  const wanted = folded(typed);
  return names.find((name) => folded(name) === wanted);
}

/** A sentence about a name that is not among the valid ones: the nearest of them, and all of them if they are few. */
export function unknownName(what: string, typed: string, names: readonly string[]): string {
  const short = folded(typed).slice(0, MOST_COMPARED_CHARACTERS);
  // Two neighbouring letters swapped count as one slip, since that is the commonest.
  const nearest = bestOf(names, (name) => -editDistance(short, folded(name)).steps);
  const problem = `unknown ${what} ${quoted(typed)}.`;
  if (nearest === undefined) return `${problem} There are none here: remove it.`;
  const all = names.length > 1 && names.length <= MOST_LISTED ? ` Allowed: ${names.join(', ')}.` : '';
  return `${problem} Did you mean "${nearest}"?${all}`;
}

/** Whether it looks like a slip for one of the names. The longer the name, the more slips it allows. */
export function isNearMiss(typed: string, names: readonly string[]): boolean {
  const short = folded(typed).slice(0, MOST_COMPARED_CHARACTERS);
  return names.some(
    (name) => editDistance(short, folded(name)).steps <= (name.length > 6 ? 2 : name.length > 2 ? 1 : 0),
  );
}

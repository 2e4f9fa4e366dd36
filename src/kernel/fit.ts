// A schema says that a state has the right shape. These say that it belongs with its setup.
import { quoted } from './words';

/** Its message finishes the sentence "The state does not fit its game: …". */
export class Misfit extends Error {}

export function checkCount(what: string, found: readonly unknown[], wanted: readonly unknown[]): void {
  if (found.length !== wanted.length) throw new Misfit(`it has ${found.length} ${what}, not ${wanted.length}`);
}

/** Each must be a place in the list that is filled. */
export function checkIndexes(what: string, indexes: readonly (number | null)[], list: readonly unknown[]): void {
  const stray = indexes.find((index) => index !== null && list[index] === undefined);
  if (stray !== undefined) throw new Misfit(`there is no ${what} number ${stray}`);
}

export function checkIds(what: string, ids: readonly (string | null | undefined)[], known: readonly { id: string }[]) {
  const stray = ids.find((id) => id && !known.some((entry) => entry.id === id));
  if (stray) throw new Misfit(`there is no ${what} called ${quoted(stray)}`);
}

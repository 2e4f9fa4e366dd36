// Packs that are used together are checked together, and each fault is laid at the line that caused it.
import { quoted } from '../../kernel/words';
import type { InputError } from '../input-error';
import { pathText, Problem } from '../reader/problem';
import type { TextFile } from '../reader/text';
import { type Check, checksFor } from './check-content';
import { checkUsed } from './check-used';
import { everythingWith, isBaseId } from './everything';
import { type Pack, readPack } from './read';
import { type Kind, KINDS, type Lists } from './schema';

interface Origin {
  pack: Pack;
  kind: Kind;
  id: string;
  index: number;
}

const keyOf = ({ kind, id }: { kind: Kind; id: string }) => `${kind}/${id}`;

/** Setting one game up asks for the same packs several times. */
let lastLoaded: Pack[] = [];

/** Throws an `InputError` unless every game can be played with these packs. */
export function loadPacks(files: readonly TextFile[]): Pack[] {
  const isSame = ({ file }: Pack, index: number) => file.name === files[index]?.name && file.text === files[index].text;
  if (lastLoaded.length === files.length && lastLoaded.every(isSame)) return lastLoaded;
  const packs = files.map(readPack);
  checkPacks(packs);
  return (lastLoaded = packs);
}

export function checkPacks(packs: readonly Pack[]): void {
  const origins = originsIn(packs);
  const content = everythingWith(packs);
  for (const check of checksFor(content)) {
    const problem = problemIn(check, content);
    if (!problem) continue;
    const origin = check.entry && origins.get(keyOf(check.entry));
    if (origin) throw errorAt(origin, problem);
    throw blameReplacement(check, problem, packs, [...origins.values()]);
  }
}

/**
 * For a pack that is being checked or added: it must work beside the others, and all that it says must count. One that
 * is stored, or that a game carries, is held only to the first, so that it goes on loading.
 */
export function checkNewPack(pack: Pack, others: readonly Pack[]): void {
  const packs = [...others, pack];
  checkPacks(packs);
  pack.document.locating(() => checkUsed(pack.lists, everythingWith(packs)));
}

function originsIn(packs: readonly Pack[]): Map<string, Origin> {
  const origins = new Map<string, Origin>();
  const all = packs.flatMap((pack) =>
    KINDS.flatMap((kind) => pack.lists[kind].map(({ id }, index) => ({ pack, kind, id, index }))),
  );
  for (const origin of all) {
    const first = origins.get(keyOf(origin));
    if (first) {
      const where = `${pathText([first.kind, first.index])} in ${first.pack.file.name}`;
      const message = `${quoted(origin.id)} clashes with ${where}. Change one id, or use only one of the two packs.`;
      throw errorAt(origin, new Problem(['id'], message));
    }
    origins.set(keyOf(origin), origin);
  }
  return origins;
}

/** Base content has stopped working. Replacements are undone one by one, and the one that mends it is the cause. */
function blameReplacement(check: Check, problem: Problem, packs: readonly Pack[], origins: Origin[]): Error {
  const left = packs.map(({ lists }) => ({ lists: { ...lists } }));
  const victim = check.entry ? `the base entry ${quoted(check.entry.id)} in ${check.entry.kind}` : 'the base game';
  let last = problem;
  for (const origin of origins.filter(({ kind, id }) => isBaseId(kind, id))) {
    const { kind, id } = origin;
    for (const { lists } of left) Object.assign(lists, { [kind]: lists[kind].filter((entry) => entry.id !== id) });
    const remaining = problemIn(check, everythingWith(left));
    if (!remaining)
      return errorAt(origin, new Problem([], `replacing ${quoted(id)} breaks ${victim}: ${last.message}`));
    last = remaining;
  }
  return problem;
}

function problemIn(check: Check, content: Lists): Problem | null {
  try {
    check.run(content);
    return null;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

function errorAt({ pack, kind, index }: Origin, { path, message }: Problem): InputError {
  return pack.document.errorFor(new Problem([kind, index, ...path], message));
}

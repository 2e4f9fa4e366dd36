import { unknownName } from './nearest';
import { type Path, Problem } from './reader/problem';

/** The entry with this id. A missing one is a problem at `path`, which names the nearest that exists. */
export function lookUp<Entry extends { id: string }>(
  entries: readonly Entry[],
  id: string,
  what: string,
  path: Path,
): Entry {
  const entry = entries.find((candidate) => candidate.id === id);
  if (entry) return entry;
  throw new Problem(
    path,
    unknownName(
      what,
      id,
      entries.map((candidate) => candidate.id),
    ),
  );
}

/** `pathOf` gives the place of each id, for the message. */
export function checkUnique(ids: readonly string[], what: string, pathOf: (index: number) => Path): void {
  const seen = new Set<string>();
  ids.forEach((id, index) => {
    if (seen.has(id)) throw new Problem(pathOf(index), `the ${what} "${id}" is used twice. Give each its own.`);
    seen.add(id);
  });
}

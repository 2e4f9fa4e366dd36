/** A list that only grows, newest entry on the outside. Runs share their history and never copy it. */
export type Log<Entry> = { readonly entry: Entry; readonly before: Log<Entry>; readonly length: number } | null;

export function lengthOf(log: Log<unknown>): number {
  return log?.length ?? 0;
}

export function appended<Entry>(log: Log<Entry>, entry: Entry): Log<Entry> {
  return { entry, before: log, length: lengthOf(log) + 1 };
}

/** The entries after the first `skipped`, oldest first. */
export function entriesOf<Entry>(log: Log<Entry>, skipped = 0): Entry[] {
  const entries: Entry[] = [];
  for (let link = log; link && link.length > skipped; link = link.before) entries.push(link.entry);
  return entries.toReversed();
}

export function logOf<Entry>(entries: readonly Entry[]): Log<Entry> {
  return entries.reduce<Log<Entry>>(appended, null);
}

/** Whether the log is this very start, or has grown from it. */
export function startsWith(log: Log<unknown>, start: Log<unknown>): boolean {
  let link = log;
  while (link && link.length > lengthOf(start)) link = link.before;
  return link === start;
}

type Named = { id: string };

/** For each of `these`, whether `others` has no match for it. Of two alike, it is the later one that has none. */
function unmatched(these: readonly Named[], others: readonly Named[]): boolean[] {
  const countIn = (things: readonly Named[], id: string) => things.filter((thing) => thing.id === id).length;
  return these.map(({ id }, place) => countIn(these.slice(0, place + 1), id) > countIn(others, id));
}

export type Fate = 'stays' | 'comes' | 'goes';

/** What a row of slots would hold. If it would only lose something, that is shown where it is now. */
export function slotsOf<Thing>(
  now: Thing[],
  after: Thing[],
  specOf: (thing: Thing) => Named,
): { thing: Thing; fate: Fate }[] {
  const [shown, others, fate] =
    after.length < now.length ? [now, after, 'goes' as const] : [after, now, 'comes' as const];
  const differs = unmatched(shown.map(specOf), others.map(specOf));
  return shown.map((thing, slot) => ({ thing, fate: differs[slot] ? fate : 'stays' }));
}

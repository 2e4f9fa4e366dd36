// What an effect or a need names. The checks of packs and saves, and the search for events that can never happen, read these.
export interface Reference {
  /** An effect marks a `quest` and sets a `flag`; a need waits on the flag. A `name` is a new one, which the player reads. */
  to: keyof typeof LISTS;
  id: string;
  /** Where it is written, within the value. */
  path?: (string | number)[];
}

/** The content that must hold the id, if any. */
export const LISTS = {
  weapon: { key: 'weapons', what: 'weapon' },
  drone: { key: 'drones', what: 'drone' },
  augment: { key: 'augments', what: 'augment' },
  item: { key: 'items', what: 'item' },
  species: { key: 'species', what: 'species' },
  quest: { key: 'events', what: 'event' },
  flag: null,
  name: null,
} as const;

export type References<Value> = ((value: Value) => Reference[]) | null;

/** For a value that is an id. */
export const idOf =
  (to: Reference['to']) =>
  (id: string): Reference[] => [{ to, id }];

/** Calls `visit` for each key that has a value, in the table's order. */
export function eachGiven<Values, Result>(
  table: Record<keyof Values, unknown>,
  values: Values,
  visit: <Key extends keyof Values>(key: Key, value: NonNullable<Values[Key]>) => Result | Result[],
): Result[] {
  const keys: (keyof Values)[] = [];
  for (const key in table) keys.push(key);
  return keys.flatMap((key) => {
    const value = values[key];
    return value === undefined || value === null ? [] : visit(key, value);
  });
}

/** Each path starts with its key. */
export function referencesIn<Values>(
  table: { [Key in keyof Values]-?: { references: References<NonNullable<Values[Key]>> } },
  values: Values,
): Required<Reference>[] {
  return eachGiven(table, values, (key, value) =>
    (table[key].references?.(value) ?? []).map(({ to, id, path = [] }) => ({ to, id, path: [String(key), ...path] })),
  );
}

/**
 * A deep copy of plain JSON state. A nested game's setup never changes, so it is shared: whatever is remembered about
 * it, from a deck's rooms to a painted hull, then outlasts the frame.
 */
export function copyState<Value>(value: Value): Value;
export function copyState(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyState);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const part = copy[key];
    if (typeof part === 'object' && !(key === 'setup' && isNested(copy))) copy[key] = copyState(part);
  }
  return copy;
}

export function isNested(part: object): boolean {
  return 'place' in part && 'random' in part;
}

/** A plain object to whoever uses it, but each field is worked out only when it is first read. */
export function lazily<Whole>(makers: { [Key in keyof Whole]: () => Whole[Key] }): Whole;
export function lazily(makers: Record<string, () => unknown>): unknown {
  const whole = {};
  for (const [key, make] of Object.entries(makers)) {
    let known: { value: unknown } | undefined;
    Object.defineProperty(whole, key, {
      enumerable: true,
      configurable: true,
      get: () => (known ??= { value: make() }).value,
      set(value: unknown) {
        known = { value };
      },
    });
  }
  return whole;
}

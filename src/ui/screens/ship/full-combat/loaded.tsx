// How code that the classic duel loads reaches the parts of a full fight, without importing them.
import type { ComponentType } from 'react';
import type * as Parts from './parts';

type FullCombat = typeof Parts;

let loaded: FullCombat | undefined;

export function keepFullCombat(parts: FullCombat): void {
  loaded = parts;
}

/** They are there throughout any full fight, and may or may not be in the duel. */
export function fullCombat(): FullCombat | undefined {
  return loaded;
}

/** For a component that only a full fight renders. */
export function fullCombatPart<Props extends object>(pick: (parts: FullCombat) => ComponentType<Props>) {
  return function FullCombatPart(props: Props) {
    const Part = loaded && pick(loaded);
    return Part && <Part {...props} />;
  };
}

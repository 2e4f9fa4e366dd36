// How code that the classic duel loads reaches the parts of a full fight, without importing them.
import type { ComponentType } from 'react';

/** The exports of parts.ts. Naming that file here would make a ring, so load.ts adds them. */
export interface FullCombat {}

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

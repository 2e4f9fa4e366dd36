// What a voyage came across, for a record that outlasts it.
import type { Voyage } from '../schema';

/** Ids, each once, in the order met. */
export interface MetView {
  events: string[];
  /** The ships that were fought. */
  enemies: string[];
  /** Those aboard at the end. */
  augments: string[];
  flags: string[];
}

export function describeMet({ seen, met = [], ship, flags }: Voyage): MetView {
  const once = (ids: string[]) => [...new Set(ids)];
  return {
    events: once(seen),
    enemies: once(met.map(({ enemy }) => enemy)),
    augments: once(ship.augments),
    flags: once(flags),
  };
}

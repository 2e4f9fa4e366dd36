// The earlier choices that reach the end of this voyage.
import type { Consequence } from '../schema/consequences';
import type { Voyage, VoyageSetup, WrittenEvent } from '../schema';

export interface Deed extends Consequence {
  event: WrittenEvent;
  /** Where it was done. Null in a save from before that was kept. */
  place: { sector: number; stop: number } | null;
}

/** In the order that they were done. */
export function deedsOf({ flags, seen, record }: Voyage, { stories }: VoyageSetup): Deed[] {
  const told = stories.filter(({ id, consequences }) => consequences && seen.includes(id));
  return flags.flatMap((flag) => {
    const mark = record.flagged?.find((other) => other.flag === flag);
    const place = mark ? { sector: mark.sector, stop: mark.stop } : null;
    return told.flatMap((event) =>
      (event.consequences ?? []).filter((other) => other.flag === flag).map((held) => ({ ...held, event, place })),
    );
  });
}

// The earlier choices that reach the end of this voyage.
import { personalised } from '../events/personalised';
import type { Consequence } from '../schema/consequences';
import type { Voyage, VoyageSetup, WrittenEvent } from '../schema';

export interface Deed extends Consequence {
  event: WrittenEvent;
  /** Where it was done. Null in a save from before that was kept. */
  place: { sector: number; stop: number } | null;
}

/** In the order that they were done. */
export function deedsOf({ flags, seen, record, crew }: Voyage, setup: VoyageSetup): Deed[] {
  const filledIn = (text: string) => personalised(text, crew[0]?.sheet.name ?? setup.ship.name, setup);
  const worded = ({ epilogue, lastFight, ...rest }: Consequence): Consequence => ({
    ...rest,
    ...(epilogue && { epilogue: filledIn(epilogue) }),
    ...(lastFight && { lastFight: { ...lastFight, text: filledIn(lastFight.text) } }),
  });
  const told = setup.stories.filter(({ id, consequences }) => consequences && seen.includes(id));
  return flags.flatMap((flag) => {
    const mark = record.flagged?.find((other) => other.flag === flag);
    const place = mark ? { sector: mark.sector, stop: mark.stop } : null;
    return told.flatMap((event) =>
      (event.consequences ?? [])
        .filter((other) => other.flag === flag)
        .map((held) => ({ ...worded(held), event, place })),
    );
  });
}

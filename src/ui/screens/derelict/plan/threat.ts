import { ratingText } from '../../../../sims/derelict/reasons';
import type { RoomSummary } from '../../../../sims/derelict/summary';
import { PALETTE } from '../../../theme/palette';

export interface RoomThreat {
  colour: string;
  /** None, one or two, so that the colour is not all that tells. */
  warnings: number;
  badge: string;
  verdict: string;
}

/** How a door looks to the team. Null for a room that is cleared, or not yet seen. */
export function threatOf(
  { status, rating, outlook, monsters, isAllSeen }: RoomSummary,
  threshold: number,
): RoomThreat | null {
  if (status === 'cleared' || rating === null || !monsters) return null;
  if (monsters.length === 0) return { colour: PALETTE.power, warnings: 0, badge: 'QUIET', verdict: 'Nothing moving.' };
  const figure = ratingText(rating);
  if (status === 'shunned') {
    const verdict = `Threat ${figure}. The team will not choose this door again.`;
    return { colour: PALETTE.dim, warnings: 0, badge: `${figure} · SHUNNED`, verdict };
  }
  const badge = `${figure} · ${isAllSeen ? 'ALL KNOWN' : `${monsters.length} SEEN`}`;
  const lead = `Threat ${figure}, against a limit of ${ratingText(threshold)}.`;
  if (outlook === 'willing')
    return { colour: PALETTE.power, warnings: 0, badge, verdict: `${lead} The team is willing.` };
  return outlook === 'nervous'
    ? { colour: PALETTE.warn, warnings: 1, badge, verdict: `${lead} It would take nerve.` }
    : { colour: PALETTE.harm, warnings: 2, badge, verdict: `${lead} They go in only if you order it.` };
}

import { ratingText } from '../../../../sims/derelict/reasons';
import { PALETTE } from '../../../theme/palette';
import { useDerelict } from '../connection';

const EVEN_MATCH = 1;

/** Green within the team's boldness, red where it is outmatched, and amber between. */
export function Rating({ value }: { value: number }) {
  const threshold = useDerelict(({ summary }) => summary.threshold);
  const tone = value >= EVEN_MATCH ? 'harm' : value < threshold ? 'power' : 'warn';
  return <b style={{ color: PALETTE[tone] }}>{ratingText(value)}</b>;
}

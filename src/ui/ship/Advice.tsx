import { Info } from 'lucide-react';
import type { ShipSummary } from '../../sims/ship/summary';
import { keyName } from '../kit/bindings';
import styles from './Advice.module.css';
import { useFight } from './connection';
import { useSelection } from './selection';

/** The one thing most worth knowing now, for someone who has not played before. */
export function Advice({ className = '' }: { className?: string }) {
  const selected = useSelection(({ crew }) => crew);
  const words = useFight(({ summary, status }) => (status === 'realtime' ? adviceFor(summary.player, selected) : null));
  if (words === null) return null;
  return (
    <p className={`${styles.advice} ${className}`}>
      <Info size={16} />
      {words}
    </p>
  );
}

function adviceFor({ crew, power, sparePower }: ShipSummary, selected: string | null): string {
  const member = crew.find(({ id }) => id === selected);
  if (member) return `Click a room to send ${member.name} there. ${keyName('cancel')} cancels.`;
  if (power.weapons === 0) return 'Your laser has no power, and will never fire.';
  if (sparePower > 0) return `${sparePower} spare: click an empty bar to put power to work.`;
  return `Your laser fires by itself. Click bars to move power. ${keyName('pause')} pauses.`;
}

import { TriangleAlert } from 'lucide-react';
import { STALEMATE_STEPS } from '../../../../sims/ship/combat/ending';
import { NO_HAZARD } from '../../../../sims/ship/schema';
import { secondsIn } from '../../../shell/game/clock';
import { Tooltip } from '../../../widgets/Tooltip';
import { useFight } from '../connection';
import styles from './Notices.module.css';

/** The hazard, and whatever is counting down. */
export function Notices({ className = '' }: { className?: string }) {
  const { id, name, description } = useFight(({ setup }) => setup.hazard);
  const flare = useCountdown('stepsToFlare');
  const flight = useCountdown('stepsToFlee');
  const stalemate = useCountdown('stepsToStalemate');
  return (
    <div className={`${styles.notices} ${className}`}>
      {flight && (
        <Notice
          isUrgent
          words={`Enemy jumps ${flight}`}
          help="Break their Engines or their Pilot room to keep them here."
        />
      )}
      {stalemate && (
        <Notice
          isUrgent
          words={`Enemy leaves ${stalemate}`}
          help={`After ${secondsIn(STALEMATE_STEPS)} with no harm done, the fight is a draw.`}
        />
      )}
      {id !== NO_HAZARD && (
        <Notice isUrgent={flare !== null} words={flare ? `${name} ${flare}` : name} help={description} />
      )}
    </div>
  );
}

function useCountdown(timer: 'stepsToFlare' | 'stepsToFlee' | 'stepsToStalemate'): string | null {
  return useFight(({ summary }) => {
    const steps = summary[timer];
    if (steps === null || summary.ending) return null;
    return steps > 0 ? `in ${secondsIn(steps)}` : 'when it can';
  });
}

function Notice({ words, help, isUrgent }: { words: string; help: string; isUrgent: boolean }) {
  return (
    <Tooltip title={words} side="bottom" body={help}>
      <p data-urgent={isUrgent} className={styles.notice}>
        <TriangleAlert size={14} /> {words}
      </p>
    </Tooltip>
  );
}

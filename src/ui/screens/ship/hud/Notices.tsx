import { TriangleAlert } from 'lucide-react';
import { STALEMATE_STEPS } from '../../../../sims/ship/combat/ending';
import { NO_HAZARD } from '../../../../sims/ship/schema';
import { secondsIn } from '../../../shell/game/clock';
import { Tooltip } from '../../../widgets/Tooltip';
import { useFight } from '../connection';
import { escapeOf } from './countdown-words';
import styles from './Notices.module.css';
import { fullCombatPart } from '../full-combat/loaded';

const ThreatCues = fullCombatPart((parts) => parts.ThreatCues);

/** The hazard, and whatever is counting down. */
export function Notices({ className = '' }: { className?: string }) {
  const { id, name, description } = useFight(({ setup }) => setup.hazard);
  const flare = useCountdown('stepsToFlare');
  const flight = useFight(({ summary }) => escapeOf(summary));
  const stalemate = useCountdown('stepsToStalemate');
  const hasThreats = useFight(({ summary }) => summary.threats.length > 0);
  return (
    <div className={`${styles.notices} ${className}`}>
      {hasThreats && <ThreatCues />}
      {flight && (
        <Notice
          isUrgent
          words={flight}
          help="Break their Engines or their Pilot room to keep them here, until they mend it."
        />
      )}
      {stalemate && (
        <Notice
          isUrgent
          words={`Enemy leaves ${stalemate}`}
          help={`After ${secondsIn(STALEMATE_STEPS)} in which no hull is lost and nobody dies, the fight is a draw.`}
        />
      )}
      {id !== NO_HAZARD && (
        <Notice isUrgent={flare !== null} words={flare ? `${name} ${flare}` : name} help={description} />
      )}
    </div>
  );
}

function useCountdown(timer: 'stepsToFlare' | 'stepsToStalemate'): string | null {
  return useFight(({ summary }) => {
    const steps = summary[timer];
    return steps === null || summary.ending ? null : `in ${secondsIn(steps)}`;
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

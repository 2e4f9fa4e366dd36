import { TriangleAlert } from 'lucide-react';
import { useEffect } from 'react';
import { STALEMATE_STEPS } from '../../../../../sims/ship/combat/ending';
import { NO_HAZARD } from '../../../../../sims/ship/schema';
import { asOverlay } from '../../../../render/overlays';
import { secondsIn } from '../../../../shell/game/clock';
import { Tooltip } from '../../../../widgets/Tooltip';
import { useFight } from '../../connection';
import { SIDES } from '../../world/placement';
import { escapeOf } from '../countdown-words';
import styles from './Notices.module.css';
import { ThreatCues } from './ThreatCues';

/** The hazard, the rule changes, and whatever is counting down. */
export function Notices() {
  const { id, name, description } = useFight(({ setup }) => setup.hazard);
  const flare = useCountdown('stepsToFlare');
  const flight = useFight(({ summary }) => escapeOf(summary));
  const stalemate = useCountdown('stepsToStalemate');
  const enemy = useFight(({ setup }) => setup.enemy.name);
  const setup = useFight((scene) => scene.setup);
  const rules = new Map(
    SIDES.flatMap((side) => setup[side].inForce ?? []).map((rule) => [rule.name, rule.description]),
  );
  useEffect(() => asOverlay(document.querySelector('[data-pause-sign]')), []);
  return (
    <div className={styles.notices}>
      <ThreatCues />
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
          words={`${enemy} leaves ${stalemate}`}
          help={`After ${secondsIn(STALEMATE_STEPS)} in which no hull is lost and nobody dies, the fight is a draw.`}
        />
      )}
      {id !== NO_HAZARD && (
        <Notice isUrgent={flare !== null} words={flare ? `${name} ${flare}` : name} help={description} />
      )}
      {rules.size > 0 && (
        <Notice
          isUrgent={false}
          words={rules.size > 1 ? `${rules.size} rule changes` : [...rules.keys()].join()}
          help={Array.from(rules, (rule) => rule.join('. ')).join(' ')}
        />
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
      <p ref={asOverlay} data-urgent={isUrgent} className={styles.notice}>
        <TriangleAlert size={14} /> {words}
      </p>
    </Tooltip>
  );
}

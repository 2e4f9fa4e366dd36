import { counted } from '../../../../kernel/words';
import text from '../../../theme/text.module.css';
import { Panel } from '../../../widgets/Panel';
import { usePlayback } from '../playback/playback';
import styles from './ObjectivePanel.module.css';

/** With this many rounds left, the count is shown and heard as a warning. */
export const LATE_ROUNDS = 2;

export function ObjectivePanel() {
  const objective = usePlayback(({ shown }) => shown.objective);
  if (!objective) return null;
  const { title, goal, progress, rounds, roundsLeft, result } = objective;
  const count = roundsLeft === 1 ? 'Last round' : `${counted(roundsLeft, 'round')} left`;
  return (
    <Panel
      role="group"
      aria-label="Objective"
      className={styles.panel}
      data-standing={result ?? (roundsLeft <= LATE_ROUNDS ? 'late' : 'open')}
    >
      <h2 className={styles.title}>{title}</h2>
      <p className={styles.count}>{result ? { met: 'Done', failed: 'Failed' }[result] : count}</p>
      <div className={styles.fuse} aria-hidden>
        {Array.from({ length: rounds }, (_, round) => (
          <i key={round} data-left={round < roundsLeft} />
        ))}
      </div>
      <p aria-live="polite">{progress}</p>
      <p className={`${text.note} ${styles.goal}`}>{goal}</p>
    </Panel>
  );
}

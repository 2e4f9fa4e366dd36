import { useStore } from '../../../store/game/store';
import { clockAt } from '../game/clock';
import styles from './EventLog.module.css';
import { PALETTE, type Tone } from '../../theme/palette';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';

export interface LogLine {
  sequence: number;
  t: number;
  words: string;
  tone: Tone;
}

interface EventLogProps {
  lines: readonly LogLine[];
  /** The step at which the fight began. Times count from it. */
  since: number;
  className?: string;
}

/** The latest lines, oldest first. Those that no longer fit slide off the top. */
export function EventLog({ lines, since, className = '' }: EventLogProps) {
  return (
    <Panel className={`${styles.panel} ${className}`}>
      <header className={styles.header}>
        <h2 className={text.caption}>Events</h2>
        <Clock since={since} />
      </header>
      <div role="log" aria-label="Events" aria-live="off" className={styles.lines}>
        {lines.map(({ sequence, t, words, tone }) => (
          <p key={sequence} className={styles.line}>
            <span className={text.note}>{clockAt(t - since)}</span>{' '}
            <span style={{ color: PALETTE[tone] }}>{words}</span>
          </p>
        ))}
      </div>
    </Panel>
  );
}

function Clock({ since }: { since: number }) {
  const time = useStore(({ run }) => clockAt((run?.t ?? since) - since));
  return (
    <span role="timer" aria-label="Game time" className={text.figure}>
      {time}
    </span>
  );
}

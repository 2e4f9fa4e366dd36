import type { Interlude } from '../../../../sims/voyage/view/summary';
import { EventLog, type LogLine, LogLines } from '../../../shell/log/EventLog';
import styles from './Journal.module.css';

interface JournalProps {
  entries: Interlude['journal'];
  /** If not, it is still read aloud. */
  isShown: boolean;
  className?: string;
}

/** The voyage keeps these lines in its own state. They come seldom, so a screen reader may read each one. */
export function Journal({ entries, isShown, className = '' }: JournalProps) {
  const lines = entries.map(({ text }, sequence): LogLine => {
    return { sequence, words: text, tone: sequence === entries.length - 1 ? 'text' : 'dim' };
  });
  if (!isShown) return <LogLines lines={lines} aria-live="polite" className={styles.unseen} />;
  return (
    <div className={`${styles.room} ${className}`}>
      <EventLog title="Captain’s log" lines={lines} aria-live="polite" className={styles.journal} />
    </div>
  );
}

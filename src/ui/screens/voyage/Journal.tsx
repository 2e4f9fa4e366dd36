import type { Interlude } from '../../../sims/voyage/view/summary';
import { EventLog, type LogLine } from '../../shell/log/EventLog';
import styles from './Journal.module.css';

/** The voyage keeps these lines in its own state. They come seldom, so a screen reader may read each one. */
export function Journal({ entries, className = '' }: { entries: Interlude['journal']; className?: string }) {
  const lines = entries.map(({ text }, sequence): LogLine => {
    return { sequence, words: text, tone: sequence === entries.length - 1 ? 'text' : 'dim' };
  });
  return (
    <div className={`${styles.room} ${className}`}>
      <EventLog title="Captain’s log" lines={lines} aria-live="polite" className={styles.journal} />
    </div>
  );
}

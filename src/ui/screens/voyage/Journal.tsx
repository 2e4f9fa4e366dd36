import type { Interlude } from '../../../sims/voyage/view/summary';
import { Panel } from '../../widgets/Panel';
import text from '../../theme/text.module.css';
import styles from './Journal.module.css';

export function Journal({ entries, className = '' }: { entries: Interlude['journal']; className?: string }) {
  return (
    <div className={`${styles.room} ${className}`}>
      <Panel className={styles.journal}>
        <h2 className={text.caption}>Captain’s log</h2>
        <div className={styles.scroller}>
          <div role="log" aria-label="Events" tabIndex={0}>
            {entries.map((entry, index) => (
              <p key={index}>{entry.text}</p>
            ))}
          </div>
        </div>
      </Panel>
    </div>
  );
}

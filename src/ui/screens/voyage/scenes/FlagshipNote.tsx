import { useVoyage } from '../connection';
import styles from './FlagshipNote.module.css';

/** Which flagship waits, and what to build against it. It starts open as the voyage begins. */
export function FlagshipNote({ startsOpen }: { startsOpen: boolean }) {
  const name = useVoyage(({ summary }) => summary.flagship.name);
  const description = useVoyage(({ summary }) => summary.flagship.description);
  return (
    <details className={styles.note} open={startsOpen}>
      <summary>
        Tarn waits in the <b>{name}</b>
      </summary>
      {description}
    </details>
  );
}

import type { ReactNode } from 'react';
import { leavePractice } from '../../../store/replay/practice';
import { Button } from '../../widgets/Button';
import styles from './PracticeFrame.module.css';

/** A strip of its own, so that it covers nothing and is never out of sight. */
export function PracticeFrame({ children }: { children: ReactNode }) {
  return (
    <div className={styles.frame}>
      <aside aria-label="Practice" className={styles.strip}>
        <b>PRACTICE</b>
        <span>Nothing here counts, and nothing is saved.</span>
        <Button small onClick={leavePractice}>
          Back to the voyage
        </Button>
      </aside>
      <div className={styles.fight}>{children}</div>
    </div>
  );
}

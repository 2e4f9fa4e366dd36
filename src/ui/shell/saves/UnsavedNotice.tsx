import { useState } from 'react';
import { exportRun } from '../../../store/saves/actions';
import { Button } from '../../widgets/Button';
import { NoticeBar } from '../Notice';
import styles from './saves.module.css';

export function UnsavedNotice({ reason }: { reason: string }) {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <div className={styles.unsaved}>
      <NoticeBar words={`This game is not being saved. ${reason}`} onDismiss={() => setDismissed(true)}>
        <Button onClick={exportRun}>Export to a file</Button>
      </NoticeBar>
    </div>
  );
}

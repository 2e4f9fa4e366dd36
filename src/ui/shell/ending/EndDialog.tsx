import type { ReactNode } from 'react';
import type { Outcome } from '../../../kernel/contract';
import { leaveToTitle } from '../../../store/navigation/address';
import { restart } from '../../../store/game/store';
import { DebriefButton } from '../debrief/DebriefButton';
import { ShareButtons } from '../replay/ShareButtons';
import { keyName } from '../../input/bindings';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import styles from './EndDialog.module.css';
import { useActions } from '../../input/actions';

interface EndDialogProps {
  outcome: Outcome;
  /** How it went, in a sentence. */
  report: string;
  /** Between the report and the buttons. */
  details?: ReactNode;
  className?: string;
  /** Further buttons, after Restart. */
  children?: ReactNode;
}

export function EndDialog({ outcome, report, details, className = '', children }: EndDialogProps) {
  useActions({ restart });
  const title = (
    <>
      <span data-outcome={outcome} className={styles.outcome}>
        {outcome.toUpperCase()}
      </span>{' '}
      <span className={styles.key}>({keyName('restart')} to restart)</span>
    </>
  );
  return (
    <Dialog title={title} description={report} className={`${styles.dialog} ${className}`}>
      {details}
      <div className={styles.buttons}>
        <Button variant="go" hint="restart" onClick={restart}>
          Restart
        </Button>
        <DebriefButton />
        {children}
        <Button onClick={leaveToTitle}>Title screen</Button>
      </div>
      <ShareButtons />
    </Dialog>
  );
}

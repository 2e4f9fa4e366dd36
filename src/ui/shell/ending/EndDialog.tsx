import type { ReactNode } from 'react';
import type { Outcome } from '../../../kernel/contract';
import { leaveToTitle } from '../../../store/navigation/address';
import { restart } from '../../../store/game/store';
import { DebriefButton } from '../debrief/DebriefButton';
import { useShareButtons } from '../replay/useShareButtons';
import { useControlName } from '../../input/hints';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { useIsReplay } from '../game/useIsReplay';
import styles from './EndDialog.module.css';
import { useActions } from '../../input/actions';

interface EndDialogProps {
  /** Makes the title large, and colours it. */
  outcome?: Outcome;
  /** The outcome's name, unless given. */
  title?: string;
  /** How it went, in a sentence. */
  report: string;
  /** Between the report and the buttons. */
  details?: ReactNode;
  /** Given for an encounter inside a voyage. The dialog then only leads back to it. */
  onFinished?: () => void;
  finishLabel?: string;
  /** In place of Restart, for a game that leads on to another. */
  nextButton?: ReactNode;
  className?: string;
  /** Further buttons for the end of a whole game. */
  children?: ReactNode;
}

/** The end of a game, or of an encounter inside one. */
export function EndDialog(props: EndDialogProps) {
  const { outcome, title = outcome?.toUpperCase(), report, details, nextButton, className = '', children } = props;
  const { onFinished, finishLabel = 'Back to the ship' } = props;
  const isReplay = useIsReplay();
  const shareButtons = useShareButtons();
  const canRestart = !onFinished && !nextButton && !isReplay;
  useActions(onFinished ? { proceed: onFinished } : canRestart ? { restart } : {}, { isOn: !isReplay });
  const restartKey = useControlName('restart');
  const heading = (
    <>
      <span data-outcome={outcome} className={outcome && styles.outcome}>
        {title}
      </span>{' '}
      {canRestart && restartKey && <span className={styles.key}>({restartKey} to restart)</span>}
    </>
  );
  return (
    <Dialog title={heading} description={report} details={details} className={`${styles.dialog} ${className}`}>
      <div className={styles.buttons}>
        {onFinished && (
          <Button autoFocus variant="go" hint="proceed" onClick={onFinished}>
            {finishLabel}
          </Button>
        )}
        {canRestart && (
          <Button variant="go" hint="restart" onClick={restart}>
            Restart
          </Button>
        )}
        {nextButton}
        <DebriefButton />
        {!onFinished && children}
        {!onFinished && <Button onClick={leaveToTitle}>Title screen</Button>}
      </div>
      {!onFinished && shareButtons}
    </Dialog>
  );
}

import type { ComponentProps } from 'react';
import { DebriefButton } from '../debrief/DebriefButton';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { EndDialog } from './EndDialog';
import styles from './EndDialog.module.css';
import { useActions } from '../../input/actions';

interface EncounterEndProps extends ComponentProps<typeof EndDialog> {
  /** Given inside a voyage. The dialog then leads back to it, and offers no restart. */
  onFinished?: () => void;
  /** There, in place of the outcome, for an ending that is not the player's own. */
  heading?: string;
}

/** The end of a game that is played either by itself or inside a voyage. */
export function EncounterEnd({ onFinished, heading, ...ending }: EncounterEndProps) {
  useActions(onFinished ? { proceed: onFinished } : {});
  if (!onFinished) return <EndDialog {...ending} />;
  const { outcome, report, details, className = '' } = ending;
  const title = (
    <span data-outcome={heading ?? outcome} className={styles.outcome}>
      {(heading ?? outcome).toUpperCase()}
    </span>
  );
  return (
    <Dialog title={title} description={report} className={`${styles.dialog} ${className}`}>
      {details}
      <div className={styles.buttons}>
        <Button autoFocus variant="go" hint="proceed" onClick={onFinished}>
          Back to the ship
        </Button>
        <DebriefButton />
      </div>
    </Dialog>
  );
}

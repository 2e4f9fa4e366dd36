import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { useHold } from '../../../widgets/host';
import { usePrologue } from '../connection';
import { flightLines } from '../flight-words';
import { useHints } from '../../../input/hints';
import styles from './DialogueStrip.module.css';
import { Quote } from './Speech';

export function History({ onClose }: { onClose: () => void }) {
  const history = usePrologue(({ summary }) => summary.dialogue.history);
  const hints = useHints();
  useHold();
  return (
    <Dialog title="Said so far" description="The latest is first." className={styles.history} onDismiss={onClose}>
      <div role="log" aria-label="Said so far" className={styles.quotes}>
        {history.toReversed().map((cue) => (
          <Quote key={cue.id} speaker={cue.speaker}>
            {flightLines(cue, hints).join(' ')}
          </Quote>
        ))}
      </div>
      <Button hint="cancel" onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}

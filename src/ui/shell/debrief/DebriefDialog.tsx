import type { Debrief } from '../../../games/debrief';
import { type Debriefing, useDebrief } from '../../../store/replay/debrief';
import { retriesAsPractice, retryFrom } from '../../../store/replay/practice';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import text from '../../theme/text.module.css';
import { useHold } from '../../widgets/host';
import { Graphs } from './Graphs';
import styles from './Debrief.module.css';
import { Ledgers } from './Ledgers';
import { harmWords, spanWords } from './words';

export default function DebriefDialog({ onClose }: { onClose: () => void }) {
  const debriefing = useDebrief();
  useHold();
  const description = <span role="status">{descriptionOf(debriefing)}</span>;
  return (
    <Dialog title="DEBRIEF" description={description} onDismiss={onClose} className={styles.dialog}>
      {debriefing.kind === 'working' && (
        <progress aria-label="Played again so far" value={debriefing.share} className={styles.progress} />
      )}
      {debriefing.kind === 'ready' && (
        <div role="region" aria-label="Figures" tabIndex={0} className={styles.body}>
          <Graphs debrief={debriefing.debrief} />
          <Ledgers ledgers={debriefing.debrief.ledgers} />
        </div>
      )}
      <footer className={styles.footer}>
        {debriefing.kind === 'ready' && <Worst debrief={debriefing.debrief} />}
        <Button hint="cancel" onClick={onClose}>
          Close
        </Button>
      </footer>
    </Dialog>
  );
}

function descriptionOf(debriefing: Debriefing): string {
  if (debriefing.kind === 'working') return 'Going back over it…';
  return debriefing.kind === 'ready' ? debriefing.debrief.explanation : debriefing.reason;
}

function Worst({ debrief: { worst, unit } }: { debrief: Debrief }) {
  if (!worst) return null;
  return (
    <>
      <section aria-label={`The worst ${worst.name}`} className={styles.worst}>
        <h3 className={text.caption}>
          The worst {worst.name} · {spanWords(worst, unit)}
        </h3>
        <p>
          {harmWords(worst.ledgers)}{' '}
          {retriesAsPractice(worst.run) && <span className={text.note}>A retry is practice: the result stands.</span>}
        </p>
      </section>
      <Button variant="go" onClick={() => retryFrom(worst.run)}>
        Retry from there
      </Button>
    </>
  );
}

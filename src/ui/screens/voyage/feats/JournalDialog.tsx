import { Award } from 'lucide-react';
import type { Interlude } from '../../../../sims/voyage/view/summary';
import { EventLog, type LogLine } from '../../../shell/log/EventLog';
import text from '../../../theme/text.module.css';
import { Button } from '../../../widgets/Button';
import { Dialog } from '../../../widgets/dialogs/Dialog';
import { Pips } from '../../../widgets/Pips';
import { prizeFor } from '../../logbook/Feats';
import { useProgress } from '../../logbook/useProgress';
import { useInterlude, useVoyage } from '../connection';
import styles from './Feats.module.css';

/** This ship's feats, and the whole of the captain's log. */
export function JournalDialog({ onClose }: { onClose: () => void }) {
  const interlude = useInterlude();
  if (!interlude) return null;
  const { feats, journal } = interlude;
  const lines = journal.map(({ text: words }, sequence): LogLine => {
    return { sequence, words, tone: 'text' };
  });
  const details = (
    <div className={styles.pages}>
      {feats.length > 0 && <Feats feats={feats} />}
      <EventLog title="Captain’s log" lines={lines} className={styles.log} />
    </div>
  );
  const description =
    feats.length > 0 ? 'A feat is earned within one voyage, won or lost.' : 'This ship has no feats to earn.';
  return (
    <Dialog title="Journal" description={description} details={details} onDismiss={onClose} className={styles.dialog}>
      <Button small autoFocus onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}

function Feats({ feats }: Pick<Interlude, 'feats'>) {
  const known = useVoyage(({ setup }) => setup.feats);
  const earlier = useProgress();
  return (
    <ul aria-label="Feats" className={styles.feats}>
      {feats.map(({ id, progress, goal, isEarned }) => {
        const { name = id, description } = known.find((feat) => feat.id === id) ?? {};
        const prize = prizeFor(id, earlier);
        return (
          <li key={id} data-earned={isEarned}>
            <header>
              <Award size={18} aria-hidden />
              <b>{name}</b>
              <span className={text.figure}>{isEarned ? 'Earned' : `${progress} of ${goal}`}</span>
            </header>
            <Pips label={name} value={progress} most={goal} className={styles.pips} />
            <p className={text.note}>
              {description} {prize && `Opens the ${prize}.`}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

import { Lightbulb, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { stepsIn } from '../../../../kernel/contract';
import { changeSettings, useSettings } from '../../../../store/settings/settings';
import { useHints } from '../../../input/hints';
import { keepFocusFree } from '../../../input/keep-focus-free';
import { asOverlay } from '../../../render/overlays';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { fight, useFight } from '../connection';
import styles from './FirstMet.module.css';
import { type Novelty, noveltiesIn } from './novelties';

/** A note stays for this long by both clocks, so that neither a pause nor a high speed takes it away unread. */
const SHOWN = { steps: stepsIn(10), ms: 8000 };
const GAP_STEPS = stepsIn(8);
const LOOK_EVERY_STEPS = stepsIn(1);

/** Explains each new thing once, one at a time. */
export default function FirstMet() {
  const isWanted = useSettings(({ explainsNewThings }) => explainsNewThings);
  const isOver = useFight(({ summary }) => summary.ending !== null);
  const isReplay = useIsReplay();
  return isWanted && !isOver && !isReplay && <Notes />;
}

function Notes() {
  const steps = useFight(({ summary }) => summary.steps - (summary.steps % LOOK_EVERY_STEPS));
  const [shown, setShown] = useState<(Novelty & { since: number }) | null>(null);
  const [nextAt, setNextAt] = useState(0);
  const hints = useHints();
  const explained = useSettings((settings) => settings.explained);

  function close(): void {
    setShown(null);
    setNextAt(steps + GAP_STEPS);
  }
  if (shown && explained.includes(shown.id) && steps >= shown.since + SHOWN.steps) close();
  else if (!shown && steps >= nextAt) {
    const { summary, setup } = fight.current();
    const next = noveltiesIn(summary, setup).find(({ id }) => !explained.includes(id));
    if (next) setShown({ ...next, since: steps });
  }

  useEffect(() => {
    if (!shown) return undefined;
    const timer = setTimeout(() => remember(shown.id), SHOWN.ms);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div aria-live="polite" className={styles.place}>
      {shown && (
        <p ref={asOverlay} role="note" className={styles.note}>
          <Lightbulb size={16} aria-hidden />
          <span>
            <b>{shown.name}</b> {shown.words}
            {shown.howTo && ` ${shown.howTo(hints)}`}
          </span>
          <button
            type="button"
            aria-label="Got it"
            onMouseDownCapture={keepFocusFree}
            onClick={() => {
              remember(shown.id);
              close();
            }}
          >
            <X size={16} aria-hidden />
          </button>
        </p>
      )}
    </div>
  );
}

function remember(id: string): void {
  changeSettings({ explained: [...new Set([...useSettings.getState().explained, id])] });
}

import { MessageSquareOff, MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { changeSettings, useSettings } from '../../../../store/settings/settings';
import { usePlayback } from '../../battle/playback/playback';
import { Button } from '../../../widgets/Button';
import { keepFocusFree } from '../../../input/keep-focus-free';
import { Tooltip } from '../../../widgets/Tooltip';
import { usePrologue } from '../connection';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import styles from './DialogueStrip.module.css';
import { History } from './History';
import { dismissCue, Speech } from './Speech';

const CHAPTERS = {
  opening_battle: 'The defence of Onmaa',
  aftermath: 'After the battle',
  rebuild: 'Raising the ship',
  first_flight: 'First flight',
};

/** It keeps its height between cues, so that nothing below moves under the pointer. `children` are further buttons. */
export function DialogueStrip({ children }: { children?: ReactNode }) {
  const isOn = useSettings((settings) => settings.dialogue);
  const cue = usePrologue(({ summary }) => summary.dialogue.current);
  const phase = usePrologue(({ summary }) => summary.phase);
  const attempts = usePrologue(({ summary }) => summary.attempts);
  const hasBattle = usePrologue(({ summary }) => summary.battle !== null);
  // The rules are a round ahead of the board, and a cue must not give away what is still to be shown.
  const isHeldBack = usePlayback(({ isPlaying }) => isPlaying) && hasBattle;
  const isReplay = useIsReplay();
  const [isRereading, setRereading] = useState(false);
  useEffect(() => {
    if (cue && !isOn && !isReplay) dismissCue();
  }, [cue, isOn, isReplay]);

  return (
    <section
      aria-label="Dialogue"

      data-on={isOn}
      className={styles.strip}
      onMouseDownCapture={keepFocusFree}
    >
      <div aria-live="polite" data-panel="speech" className={styles.speech}>
        {cue && isOn && !isHeldBack ? (
          <Speech key={`${attempts}/${cue.id}`} cue={cue} />
        ) : (
          <p className={styles.chapter}>Prologue · {CHAPTERS[phase]}</p>
        )}
      </div>
      <div data-panel="dialogue" className={styles.buttons}>
        <Tooltip title="Reread" body="Everything said so far.">
          <Button variant="square" aria-label="Reread" onClick={() => setRereading(true)}>
            <MessagesSquare size={18} />
          </Button>
        </Tooltip>
        <Tooltip title={isOn ? 'Switch dialogue off' : 'Switch dialogue on'}>
          <Button
            variant="square"
            aria-label="Silence dialogue"
            pressed={!isOn}
            onClick={() => changeSettings({ dialogue: !isOn })}
          >
            <MessageSquareOff size={18} />
          </Button>
        </Tooltip>
        {children}
      </div>
      {isRereading && <History onClose={() => setRereading(false)} />}
    </section>
  );
}

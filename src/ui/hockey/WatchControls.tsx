import { useEffect } from 'react';
import { playOn } from '../../store/store';
import { Button } from '../kit/Button';
import { Tooltip } from '../kit/Tooltip';
import { useKeys } from '../kit/useKeys';
import styles from './Commentary.module.css';
import { endReplay, showReplay, useReplay } from './replay';

/** A few milliseconds of work, so that the page keeps drawing. */
const STEPS_PER_FRAME = 500;

export function WatchControls({ isSkipped, onSkip }: { isSkipped: boolean; onSkip: () => void }) {
  const canReplay = useReplay((replay) => replay.canReplay && !replay.isShowing) && !isSkipped;
  useKeys(canReplay ? { replay: showReplay } : {});
  function skip(): void {
    endReplay();
    onSkip();
  }
  return (
    <div className={styles.watch}>
      <Tooltip title="Replay goal" hint="replay" body="Shows the last goal again. The match waits.">
        <Button small disabled={!canReplay} data-idle={!canReplay} onClick={showReplay}>
          Replay goal
        </Button>
      </Tooltip>
      <Tooltip title="Skip to the result" body="Plays the rest of the match at once, with the tactics as they stand.">
        <Button small disabled={isSkipped} data-idle={isSkipped} onClick={skip}>
          Skip to the result
        </Button>
      </Tooltip>
    </div>
  );
}

/** Races through the match for as long as it is shown. */
export function FastForward() {
  useEffect(() => {
    let frame = requestAnimationFrame(function playSlice() {
      frame = requestAnimationFrame(playSlice);
      playOn(STEPS_PER_FRAME);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return <p className={`${styles.log} ${styles.line}`}>Playing on to the final horn…</p>;
}

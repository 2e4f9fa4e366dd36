import { useRef } from 'react';
import { endRound, setPaused } from '../../../../store/game/store';
import { Button } from '../../../widgets/Button';
import { useActions } from '../../../input/actions';
import { useGoHint, usePadFocus } from '../../../input/focus/free';
import styles from './ActionBar.module.css';
import { useIsPlacing } from '../commanding';
import { battle, useBattle } from '../connection';
import { callCursor } from '../cursor';
import { useOutcome } from '../outcome';
import { skipPlayback } from '../playback/playback';
import { pickTool } from '../selection';

/** The amber button: it ends the round, and at last leads on from a battle that is part of a longer game. */
export function RoundButton({ isAuto, onFinished }: { isAuto: boolean; onFinished?: () => void }) {
  const canPlay = useBattle(({ status }) => status === 'turn');
  const isPlacing = useIsPlacing();
  const hasEnded = useOutcome() !== null;
  const button = useRef<HTMLButtonElement>(null);
  const hint = useGoHint('endRound');
  usePadFocus(button, hasEnded);

  function press(): void {
    if (hasEnded) return onFinished?.();
    skipPlayback();
    callCursor({ to: 'away' });
    if (isPlacing) return void battle.send({ kind: 'begin' });
    if (!canPlay) return;
    pickTool({ kind: 'auto' });
    // With Auto on, a paused battle can be stepped through a round at a time.
    if (!isAuto) setPaused(false);
    endRound();
  }
  useActions({ endRound: press });

  if (hasEnded && !onFinished) return null;
  return (
    <Button
      ref={button}
      variant="go"
      hint={hint}
      className={styles.round}
      data-cue={isPlacing ? 'begin' : 'end_round'}
      onClick={press}
    >
      {hasEnded ? 'Continue' : isPlacing ? 'Begin' : 'End round'}
    </Button>
  );
}

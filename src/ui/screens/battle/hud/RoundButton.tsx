import { endRound, setPaused } from '../../../../store/game/store';
import { Button } from '../../../widgets/Button';
import { useActions } from '../../../input/actions';
import { useIsPlacing } from '../commanding';
import { battle, useBattle } from '../connection';
import { useOutcome } from '../outcome';
import { skipPlayback } from '../playback/playback';
import { pickTool } from '../selection';

/** The amber button: it ends the round, and at last leads on from a battle that is part of a longer game. */
export function RoundButton({ isAuto, onFinished }: { isAuto: boolean; onFinished?: () => void }) {
  const canPlay = useBattle(({ status }) => status === 'turn');
  const isPlacing = useIsPlacing();
  const hasEnded = useOutcome() !== null;

  function press(): void {
    if (hasEnded) return onFinished?.();
    skipPlayback();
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
    <Button variant="go" hint="endRound" data-cue={isPlacing ? 'begin' : 'end_round'} onClick={press}>
      {hasEnded ? 'Continue' : isPlacing ? 'Begin' : 'End round'}
    </Button>
  );
}

import { useEffect } from 'react';
import { useStore } from '../../../store/game/store';
import { useCloseUp } from '../ship/hands/close-up';
import { clearSelection } from '../ship/selection';
import { ShipView } from '../ship/ShipView';
import { prologue, usePrologue } from './connection';
import { Farewell } from './Farewell';
import { SecondChance } from './Retakes';

export function FirstFlight() {
  const isOver = usePrologue(({ status }) => status === 'victory');
  const isLost = usePrologue(({ summary }) => summary.result === 'defeat');
  useEffect(() => clearSelection, []);
  useEffect(() => watchForPause(), []);
  return (
    <>
      <ShipView hasAdvice={false} />
      {isOver ? <Farewell /> : isLost && <SecondChance fight="flight" />}
    </>
  );
}

/** The lesson is done once the player has paused and resumed, so that the next one finds the game running. */
function watchForPause(): () => void {
  let pausedInAttempt: number | null = null;
  return useStore.subscribe(({ paused, viewing }, before) => {
    if (paused === before.paused || viewing) return;
    const { attempts } = prologue.current().summary;
    if (paused) pausedInAttempt = document.hidden || useCloseUp.getState().side ? null : attempts;
    else if (pausedInAttempt === attempts && prologue.refusal({ kind: 'note_pause' }) === null)
      prologue.send({ kind: 'note_pause' });
  });
}

import { useEffect } from 'react';
import { useStore } from '../../../store/game/store';
import { clearSelection } from '../ship/selection';
import { ShipView } from '../ship/ShipView';
import { prologue, usePrologue } from './connection';
import { Farewell } from './Farewell';
import { SecondChance } from './Retakes';

export function FirstFlight() {
  const isOver = usePrologue(({ status }) => status === 'victory');
  const isLost = usePrologue(({ summary }) => summary.result === 'defeat');
  useEffect(() => clearSelection, []);
  useEffect(() => useStore.subscribe(({ paused }, before) => paused && !before.paused && notePause()), []);
  return (
    <>
      <ShipView hasAdvice={false} />
      {isOver ? <Farewell /> : isLost && <SecondChance fight="flight" />}
    </>
  );
}

function notePause(): void {
  if (!document.hidden && prologue.refusal({ kind: 'note_pause' }) === null) prologue.send({ kind: 'note_pause' });
}

import { useEffect } from 'react';
import { leaveToTitle } from '../../store/navigation';
import { useStore } from '../../store/store';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import endStyles from '../kit/EndDialog.module.css';
import { clearSelection } from '../ship/selection';
import { ShipView } from '../ship/ShipView';
import { prologue, usePrologue } from './connection';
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

function Farewell() {
  return (
    <Dialog title="End of the prologue" description="Onmaa is behind you, and so is Tarn." className={endStyles.dialog}>
      <Button variant="go" onClick={leaveToTitle}>
        Title screen
      </Button>
    </Dialog>
  );
}

function notePause(): void {
  if (!document.hidden && prologue.refusal({ kind: 'note_pause' }) === null) prologue.send({ kind: 'note_pause' });
}

import { useEffect } from 'react';
import { leaveToTitle } from '../../store/navigation';
import { restart, setPaused, useStore } from '../../store/store';
import { Button } from './Button';
import { Dialog } from './Dialog';

/** Holds the game while it is open, then leaves it paused or running as it found it. */
export function GameMenu({ onClose }: { onClose: () => void }) {
  const seed = useStore(({ run }) => run?.seed);
  useEffect(holdGame, []);
  return (
    <Dialog title="Menu" description={`Seed: ${seed}`} onDismiss={onClose}>
      <Button variant="go" hint="cancel" onClick={onClose}>
        Resume
      </Button>
      <Button onClick={restart}>Restart</Button>
      <Button onClick={leaveToTitle}>Title screen</Button>
    </Dialog>
  );
}

function holdGame(): () => void {
  const before = useStore.getState();
  setPaused(true);
  return () => {
    const { runNumber, screen } = useStore.getState();
    if (screen === 'game' && runNumber === before.runNumber) setPaused(before.paused);
  };
}

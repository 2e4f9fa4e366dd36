import type { ReactNode } from 'react';
import { leaveToTitle } from '../../store/navigation';
import { restart, useStore } from '../../store/store';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { useHeldGame } from './useHeldGame';

export function GameMenu({ onClose, children }: { onClose: () => void; children?: ReactNode }) {
  const seed = useStore(({ run }) => run?.seed);
  useHeldGame();
  return (
    <Dialog title="Menu" description={`Seed: ${seed}`} onDismiss={onClose}>
      <Button variant="go" hint="cancel" onClick={onClose}>
        Resume
      </Button>
      <Button onClick={restart}>Restart</Button>
      <Button onClick={leaveToTitle}>Title screen</Button>
      {children}
    </Dialog>
  );
}

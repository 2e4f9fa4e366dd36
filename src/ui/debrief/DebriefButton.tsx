import { lazy, Suspense, useState } from 'react';
import { useStore } from '../../store/store';
import { Button } from '../kit/Button';

const DebriefDialog = lazy(() => import('./DebriefDialog'));

/** Opens the debrief of the fight that has just ended. A replay has its own way back into a fight. */
export function DebriefButton() {
  const [isOpen, setOpen] = useState(false);
  const isReplay = useStore(({ viewing }) => viewing !== null);
  if (isReplay) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Debrief
      </Button>
      <Suspense>{isOpen && <DebriefDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

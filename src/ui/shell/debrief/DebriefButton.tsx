import { Suspense, useState } from 'react';
import { Button } from '../../widgets/Button';
import { optional } from '../../widgets/optional';
import { useIsReplay } from '../game/useIsReplay';

const DebriefDialog = optional(() => import('./DebriefDialog'));

/** Opens the debrief of the fight that has just ended. A replay has its own way back into a fight. */
export function DebriefButton() {
  const [isOpen, setOpen] = useState(false);
  const isReplay = useIsReplay();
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

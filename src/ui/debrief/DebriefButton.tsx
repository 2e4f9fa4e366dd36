import { lazy, Suspense, useState } from 'react';
import { Button } from '../kit/Button';

const DebriefDialog = lazy(() => import('./DebriefDialog'));

/** Opens the debrief of the fight that has just ended. */
export function DebriefButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Debrief
      </Button>
      <Suspense>{isOpen && <DebriefDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

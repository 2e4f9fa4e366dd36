import { lazy, Suspense } from 'react';
import type { DialogProps } from './DialogFrame';

// No game needs a dialog for its first frame.
const DialogFrame = lazy(() => import('./DialogFrame'));

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  return (
    <Suspense>
      <DialogFrame {...props} />
    </Suspense>
  );
}

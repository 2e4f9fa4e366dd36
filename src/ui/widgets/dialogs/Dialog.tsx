import { Suspense } from 'react';
import type { DialogProps } from './DialogFrame';
import { optional } from '../optional';
import { PlainDialog } from './PlainDialog';

// No game needs a dialog for its first frame.
const DialogFrame = optional(() => import('./DialogFrame'), PlainDialog);

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  return (
    <Suspense>
      <DialogFrame {...props} />
    </Suspense>
  );
}

import { useState } from 'react';
import type { SubjectView } from '../../../../sims/voyage/view/scene-summary';

/** The same object for as long as it means the same, so that a fresh summary paints nothing again. */
export function useSubject(subject: SubjectView): SubjectView {
  const [kept, keep] = useState(subject);
  if (JSON.stringify(kept) !== JSON.stringify(subject)) keep(subject);
  return kept;
}

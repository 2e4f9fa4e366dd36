import { useEffect } from 'react';
import type { Pack } from '../../../content/packs/read';
import { refreshPacks, usePacks } from '../../../store/packs/packs';

/** The packs that a new game would start with. Another tab may have changed them, so each screen looks again. */
export function useActivePacks(): Pack[] {
  useEffect(() => void refreshPacks(), []);
  return usePacks(({ active }) => active);
}

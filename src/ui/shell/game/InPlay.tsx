import type { ReactNode } from 'react';
import { useIsReplay } from './useIsReplay';

/** For what gives orders, or asks for them. A replay takes none, so it is left out there. */
export function InPlay({ children }: { children: ReactNode }) {
  return useIsReplay() ? null : children;
}

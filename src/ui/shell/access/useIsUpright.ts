import { useSyncExternalStore } from 'react';
import { PHONE } from '../../theme/breakpoints';

export function useIsUpright(): boolean {
  return useSyncExternalStore(
    onResize,
    () => navigator.maxTouchPoints > 0 && innerWidth <= PHONE.width && innerWidth < innerHeight,
  );
}

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

import { useSyncExternalStore } from 'react';

const WIDEST_PHONE = 640;

export function useIsUpright(): boolean {
  return useSyncExternalStore(
    onResize,
    () => navigator.maxTouchPoints > 0 && innerWidth <= WIDEST_PHONE && innerWidth < innerHeight,
  );
}

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

import { useSyncExternalStore } from 'react';

/** As `--phone-width` in breakpoints.css. */
export const PHONE_WIDTH = 640;

export function useIsUpright(): boolean {
  return useSyncExternalStore(
    onResize,
    () => navigator.maxTouchPoints > 0 && innerWidth <= PHONE_WIDTH && innerWidth < innerHeight,
  );
}

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

import { useEffect } from 'react';
import { useStore } from '../../store/game/store';

function start(): void {
  import('./pad/gamepad').then(
    ({ readGamepads }) => readGamepads(),
    () => useStore.setState({ notice: 'The gamepad’s part of the game did not load. Reload the page to try again.' }),
  );
}

/** The gamepad's code loads when one connects. */
export function useGamepad(): void {
  useEffect(() => {
    window.addEventListener('gamepadconnected', start);
    try {
      if (navigator.getGamepads().some(Boolean)) start();
    } catch {
      // A frame or an insecure page may not ask.
    }
    return () => window.removeEventListener('gamepadconnected', start);
  }, []);
}

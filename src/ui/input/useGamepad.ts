import { useEffect } from 'react';
import { onDemand } from '../../store/navigation/on-demand';

const start = () => void onDemand(import('./pad/gamepad'), ({ readGamepads }) => readGamepads());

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

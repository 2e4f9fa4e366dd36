import { useLayoutEffect } from 'react';
import { setPaused, useStore } from '../../../store/game/store';

/** Pauses the game while the component is shown, then leaves it paused or running as it found it. */
export function useHeldGame(): void {
  useLayoutEffect(() => {
    const before = useStore.getState();
    setPaused(true);
    return () => {
      const { runNumber, screen } = useStore.getState();
      if (screen === 'game' && runNumber === before.runNumber) setPaused(before.paused || document.hidden);
    };
  }, []);
}

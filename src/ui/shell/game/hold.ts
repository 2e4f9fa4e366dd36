import { setPaused, useStore } from '../../../store/game/store';

/** Pauses the game. Returns a function that leaves it paused or running as it was found. */
export function holdGame(): () => void {
  const before = useStore.getState();
  setPaused(true);
  return () => {
    const { runNumber, screen } = useStore.getState();
    if (screen === 'game' && runNumber === before.runNumber) setPaused(before.paused || document.hidden);
  };
}

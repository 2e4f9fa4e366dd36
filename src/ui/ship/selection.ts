// What the player has picked up. The HUD and the world both read it; it is no part of the game.
import { create } from 'zustand';
import { useStore } from '../../store/store';

interface Selection {
  crew: string | null;
}

const NOTHING: Selection = { crew: null };

export const useSelection = create<Selection>(() => NOTHING);

export function selectCrew(crew: string): void {
  useSelection.setState({ ...NOTHING, crew });
}

export function clearSelection(): void {
  useSelection.setState(NOTHING);
}

useStore.subscribe(({ runNumber }, before) => {
  if (runNumber !== before.runNumber) clearSelection();
});

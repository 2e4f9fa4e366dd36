// What the player has picked up. The HUD and the world both read it; it is no part of the game.
import { create } from 'zustand';
import { useStore } from '../../store/store';

/** Each waits for a click on a room. */
export type Selection =
  | { kind: 'crew'; ids: string[] }
  | { kind: 'weapons'; slots: number[] }
  | { kind: 'teleport' | 'hack' | 'vent' };

export const useSelection = create<{ selection: Selection | null }>(() => ({ selection: null }));

export function select(selection: Selection | null): void {
  useSelection.setState({ selection });
}

/** `adding` keeps those already selected, and takes this one out if they were among them. */
export function selectCrew(id: string, adding = false): void {
  const { selection } = useSelection.getState();
  const kept = adding && selection?.kind === 'crew' ? selection.ids : [];
  const ids = kept.includes(id) ? kept.filter((other) => other !== id) : [...kept, id];
  select(ids.length > 0 ? { kind: 'crew', ids } : null);
}

export function clearSelection(): void {
  select(null);
}

useStore.subscribe(({ runNumber }, before) => {
  if (runNumber !== before.runNumber) clearSelection();
});

// What the player has picked up. The HUD and the world both read it; it is no part of the game.
import { create } from 'zustand';
import { wake } from '../../../store/game/frame-loop';
import { useStore } from '../../../store/game/store';
import { currentDevice, hasShift } from '../../input/device';
import type { RoomOrder } from './systems/define';

/** Each waits for a click on a room. */
export type Selection =
  | { kind: 'crew'; ids: string[]; hasOrders?: boolean }
  /** `from` is the room where a beam's line begins, while it waits for the far end. */
  | { kind: 'weapons'; slots: number[]; from?: string }
  | { kind: 'order'; order: RoomOrder };

export const useSelection = create<{ selection: Selection | null }>(() => ({ selection: null }));
// Painters read it, so a change needs a frame.
useSelection.subscribe(wake);

export function select(selection: Selection | null): void {
  useSelection.setState({ selection });
}

/** Crew stay selected after their order, but no longer wait for a room. */
export function wantsRoom(selection: Selection | null): selection is Selection {
  return selection !== null && !(selection.kind === 'crew' && selection.hasOrders);
}

export interface Press {
  shiftKey: boolean;
}

/** Shift adds this one to those selected, or takes them out. A finger or a gamepad does so until an order. */
export function selectCrew(id: string, { shiftKey }: Press): void {
  const { selection } = useSelection.getState();
  const group = selection?.kind === 'crew' ? selection : null;
  const hasNoShift = !hasShift(currentDevice());
  const kept = group && (shiftKey || (hasNoShift && !group.hasOrders)) ? group.ids : [];
  const ids = kept.includes(id) ? kept.filter((other) => other !== id) : [...kept, id];
  select(ids.length > 0 ? { kind: 'crew', ids } : null);
}

export function clearSelection(): void {
  select(null);
}

useStore.subscribe(({ runNumber }, before) => {
  if (runNumber !== before.runNumber) clearSelection();
});

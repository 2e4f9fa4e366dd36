// The latest save of each slot, from when it falls due until the browser has it.
import type { GameRun } from '../../games/game';
import { type Presentation, useStore } from '../game/store';
import type { Slot } from './slots';

export interface WaitingSave {
  run: GameRun;
  slot: Slot;
  presentation?: Presentation;
  /** Null between tries. */
  writing: Promise<void> | null;
  /** Why the slot's last write failed, if it did. */
  failure: string | null;
}

/** By slot id. */
export const waiting = new Map<string, WaitingSave>();

/** Settles once every save that has fallen due is written, or has failed. */
export const writes = { done: Promise.resolve() };

export function stopWaiting(slotId: string): void {
  waiting.delete(slotId);
  showFailure();
}

export function showFailure(): void {
  const saveFailure = [...waiting.values()].find(({ failure }) => failure !== null)?.failure ?? null;
  useStore.setState({ saveFailure });
}

import { useStore } from '../../../store/game/store';

/** Whether the game on screen is being watched in the replay viewer, and so takes no orders. */
export function useIsReplay(): boolean {
  return useStore(({ viewing }) => viewing !== null);
}

import { isOutcome } from '../../../kernel/contract';
import { statusOf } from '../../../kernel/run';
import { useStore } from '../../../store/game/store';

/** Whether the store holds a game that has not ended. */
export function useIsUnderWay(): boolean {
  return useStore(({ run }) => run !== null && !isOutcome(statusOf(run)));
}

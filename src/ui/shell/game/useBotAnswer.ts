import { playOn, useStore } from '../../../store/game/store';
import { useBeat } from './useBeat';

/** At 1×. Long enough to see where a link's bot has got to. */
const BOT_WAIT_MS = 2500;

/** While the game waits for an answer, a link's bot gives it after a moment. */
export function useBotAnswer(isAwaited: boolean): void {
  const askedAt = useStore(({ run }) => (isAwaited && run?.bot ? run.t : null));
  useBeat(askedAt, BOT_WAIT_MS, () => playOn(1));
}

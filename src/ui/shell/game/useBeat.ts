import { useEffect, useEffectEvent } from 'react';
import { useStore } from '../../../store/game/store';

/**
 * Acts after a wait, given at 1×, unless the game is paused or a replay.
 * A new `cue` starts the wait again, and null calls it off.
 * Returns the length of the wait now running, if one is.
 */
export function useBeat(cue: string | number | null, waitMs: number, act: () => void): number | null {
  const runningMs = useStore(({ paused, speed, viewing }) =>
    paused || viewing || cue === null ? null : waitMs / speed,
  );
  const onBeat = useEffectEvent(act);
  useEffect(() => {
    if (cue === null || runningMs === null) return undefined;
    const timer = setTimeout(() => onBeat(), runningMs);
    return () => clearTimeout(timer);
  }, [cue, runningMs]);
  return runningMs;
}

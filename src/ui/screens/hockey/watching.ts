import { useEffect } from 'react';
import { STEPS_PER_SECOND } from '../../../kernel/contract';
import { fastForward, playOn, useStore } from '../../../store/game/store';
import { onFrame } from '../../../store/game/frame-loop';
import { useView } from '../../../store/game/view';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { match } from './connection';
import { CELEBRATION_SPEED, RACING_SPEED } from './highlights';

const WAYS = ['whole', 'highlights', 'skip'] as const;
export type Watching = (typeof WAYS)[number];

/** A skip's is a few milliseconds of work, so that the page keeps drawing. Highlights must not overrun a goal's replay. */
const MOST_STEPS_PER_FRAME = { highlights: 140, skip: 500 };

/** Races through whatever the player has chosen not to watch. Highlights slow down for goals, and stop for calls. */
export function useWatching(first: Watching): [Watching, (watching: Watching) => void] {
  const [chosen, setWatching] = useView('watching', match.usePlace(), WAYS, first);
  // A replay goes at its timeline's pace.
  const watching = useIsReplay() ? 'whole' : chosen;
  useEffect(() => {
    if (watching === 'whole') return undefined;
    return onFrame((elapsedMs) => {
      const { paused, isHeld } = useStore.getState();
      const { status, summary } = match.current();
      if (paused || isHeld) return;
      if (watching === 'skip' && summary.call) return playOn(1);
      if (status !== 'realtime') return;
      // The frame has already run the match at its own speed.
      const extra = (summary.phase === 'goal' ? CELEBRATION_SPEED : RACING_SPEED) - 1;
      const steps = watching === 'skip' ? Infinity : (extra * elapsedMs * STEPS_PER_SECOND) / 1000;
      fastForward(Math.min(steps, MOST_STEPS_PER_FRAME[watching]));
    });
  }, [watching]);
  return [watching, setWatching];
}

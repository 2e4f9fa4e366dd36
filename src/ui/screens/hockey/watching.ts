import { useEffect } from 'react';
import { fastForward, useStore } from '../../../store/game/store';
import { onFrame } from '../../../store/game/frame-loop';
import { useView } from '../../../store/game/view';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { match } from './connection';

const WAYS = ['whole', 'highlights', 'skip'] as const;
export type Watching = (typeof WAYS)[number];

/** A skip's is a few milliseconds of work, so that the page keeps drawing. Highlights must not overrun a goal's replay. */
const STEPS_PER_FRAME = { highlights: 40, skip: 500 };

/** Races through whatever the player has chosen not to watch. Highlights wait for each goal and its replay. */
export function useWatching(first: Watching): [Watching, (watching: Watching) => void] {
  const [chosen, setWatching] = useView('watching', match.usePlace(), WAYS, first);
  // A replay goes at its timeline's pace.
  const watching = useIsReplay() ? 'whole' : chosen;
  useEffect(() => {
    if (watching === 'whole') return undefined;
    return onFrame(() => {
      const { paused, isHeld } = useStore.getState();
      const { status, summary } = match.current();
      const waits = paused || isHeld || (watching === 'highlights' && summary.phase === 'goal');
      if (status === 'realtime' && !waits) fastForward(STEPS_PER_FRAME[watching]);
    });
  }, [watching]);
  return [watching, setWatching];
}

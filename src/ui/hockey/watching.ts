import { useEffect, useState } from 'react';
import { rushOn, setSpeed, useStore } from '../../store/store';
import { match } from './connection';

export type Watching = 'whole' | 'highlights' | 'skip';

/** A skip's is a few milliseconds of work, so that the page keeps drawing. Highlights must not overrun a goal's replay. */
const STEPS_PER_FRAME = { highlights: 40, skip: 500 };

/** Races through whatever the player has chosen not to watch. Highlights wait for each goal and its replay. */
export function useWatching(first: Watching): [Watching, (watching: Watching) => void] {
  const [watching, setWatching] = useState(first);
  useEffect(() => {
    if (watching === 'whole') return undefined;
    let frame = requestAnimationFrame(function playSlice() {
      frame = requestAnimationFrame(playSlice);
      const { paused, speed } = useStore.getState();
      const { status, summary } = match.scene();
      const isHeld = watching === 'highlights' && (paused || speed === 0 || summary.phase === 'goal');
      if (status === 'realtime' && !isHeld) rushOn(STEPS_PER_FRAME[watching]);
    });
    return () => cancelAnimationFrame(frame);
  }, [watching]);
  return [watching, setWatching];
}

/** So that a match watched at 16× does not hurry the voyage's next fight. */
export function useBorrowedSpeed(isNested: boolean): void {
  useEffect(() => {
    const before = useStore.getState();
    return () => {
      if (isNested && useStore.getState().runNumber === before.runNumber) setSpeed(before.speed);
    };
  }, [isNested]);
}

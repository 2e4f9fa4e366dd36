import type { Playback } from '../../../games/replay/playback';
import { stepsIn } from '../../../kernel/contract';
import { memoised } from '../../../kernel/memo';
import { seek, togglePlaying, useViewer, VIEWER_SPEEDS } from '../../../store/replay/viewer';
import { setSpeed, useStore } from '../../../store/game/store';
import { useActions } from '../../input/actions';

const MOST_MARKS = 120;
const SKIP = stepsIn(5);
/** Going back passes over an event this recent, or a playing replay could never get behind it. */
const JUST_PASSED = stepsIn(1);

/** A long game shows only its turning points. */
export const shownMarks = memoised(({ marks }: Playback) =>
  marks.length > MOST_MARKS ? marks.filter(({ isMajor }) => isMajor) : marks,
);

/** To the next mark or the one before, or else to that end. */
export function seekMark(way: 1 | -1): void {
  const { playback, time } = useViewer.getState();
  if (!playback) return;
  const marks = shownMarks(playback);
  const behind = time - (useStore.getState().paused ? 0 : JUST_PASSED);
  const mark = way > 0 ? marks.find((next) => next.time > time) : marks.findLast((last) => last.time < behind);
  seek(mark?.time ?? way * Infinity);
}

export function cycleSpeed(): void {
  const { speed } = useStore.getState();
  setSpeed(VIEWER_SPEEDS.find((faster) => faster > speed) ?? 1);
}

function shiftSpeed(by: number): void {
  const { speed } = useStore.getState();
  setSpeed(VIEWER_SPEEDS[VIEWER_SPEEDS.indexOf(speed) + by] ?? speed);
}

const skip = (by: number) => seek(useViewer.getState().time + by);

export function useViewerActions(): void {
  useActions(
    {
      skipBack: () => skip(-SKIP),
      skipForward: () => skip(SKIP),
      previousEvent: () => seekMark(-1),
      nextEvent: () => seekMark(1),
      toStart: () => seek(0),
      toEnd: () => seek(Infinity),
      pause: togglePlaying,
      slower: () => shiftSpeed(-1),
      faster: () => shiftSpeed(1),
    },
    { layer: 'replay', repeats: ['skipBack', 'skipForward', 'previousEvent', 'nextEvent', 'slower', 'faster'] },
  );
}

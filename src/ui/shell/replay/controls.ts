import { useEffect } from 'react';
import type { Playback } from '../../../games/replay/playback';
import { stepsIn } from '../../../kernel/contract';
import { memoised } from '../../../kernel/memo';
import { seek, togglePlaying, useViewer, VIEWER_SPEEDS } from '../../../store/replay/viewer';
import { setSpeed, useStore } from '../../../store/game/store';
import { codeOf } from '../../input/bindings';

const MOST_MARKS = 120;
const HOP = stepsIn(5);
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

const hop = (by: number) => seek(useViewer.getState().time + by);

const viewerKeys = () =>
  new Map<string, () => void>([
    ['ArrowLeft', () => hop(-HOP)],
    ['ArrowRight', () => hop(HOP)],
    ['PageUp', () => seekMark(-1)],
    ['PageDown', () => seekMark(1)],
    ['Home', () => seek(0)],
    ['End', () => seek(Infinity)],
    [codeOf('pause'), togglePlaying],
    [codeOf('slower'), () => shiftSpeed(-1)],
    [codeOf('faster'), () => shiftSpeed(1)],
  ]);

/** These keys are taken before the game's own screen can hear them. */
export function useViewerKeys(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const name of ['keydown', 'keyup'] as const) window.addEventListener(name, onKey, options);
    return () => listening.abort();
  }, []);
}

function onKey(event: KeyboardEvent): void {
  const act = viewerKeys().get(event.code);
  const isInDialog = event.target instanceof Element && event.target.closest('[aria-modal="true"]');
  if (!act || isInDialog || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type === 'keydown' && !(event.repeat && act === togglePlaying)) act();
}

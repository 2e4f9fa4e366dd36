import { MOST_BACKLOG_MS } from './advance';
import { useCrash } from './crash';
import { setPaused, tick, useStore } from './store';

type FrameListener = (elapsedMs: number) => void;

/** The most time that the first frame after a sleep is given, so that nothing leaps. */
const FIRST_FRAME_MS = 1000 / 60;

const listeners = new Set<FrameListener>();
let isStarted = false;
let request: number | null = null;
let previousMs = 0;
let hasSlept = true;

/** Asks for one more frame. The loop sleeps unless something does, so whatever moves calls this in each frame. */
export function wake(): void {
  if (isStarted) request ??= requestAnimationFrame(frame);
}

/** Calls back in every frame that there is, after the game has advanced. Returns a function that stops it. */
export function onFrame(listener: FrameListener): () => void {
  listeners.add(listener);
  wake();
  return () => listeners.delete(listener);
}

/** Starts the page's one animation loop. Returns a function that stops it. */
export function startFrameLoop(): () => void {
  // A game that is running changes the store in every frame, and so keeps the loop awake.
  const stops = [useStore, useCrash].map((store) => store.subscribe(wake));
  document.addEventListener('visibilitychange', pauseIfHidden);
  isStarted = true;
  wake();
  return () => {
    if (request !== null) cancelAnimationFrame(request);
    [isStarted, request, hasSlept] = [false, null, true];
    for (const stop of stops) stop();
    document.removeEventListener('visibilitychange', pauseIfHidden);
  };
}

function frame(nowMs: number): void {
  const elapsedMs = Math.min(nowMs - previousMs, hasSlept ? FIRST_FRAME_MS : MOST_BACKLOG_MS);
  [previousMs, request, hasSlept] = [nowMs, null, true];
  if (useCrash.getState().crash) return;
  // A coarse clock can give two frames the same time. Nothing moves in the second, though it has not come to rest.
  if (elapsedMs === 0) wake();
  tick(elapsedMs);
  for (const listener of listeners) listener(elapsedMs);
  hasSlept = request === null;
}

function pauseIfHidden(): void {
  if (document.hidden) setPaused(true);
}

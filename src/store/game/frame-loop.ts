import { MOST_BACKLOG_MS } from './advance';
import { useCrash } from './crash';
import { setPaused, tick } from './store';

type FrameListener = (elapsedMs: number) => void;

const listeners = new Set<FrameListener>();

/** Calls back once a frame, paused or not, after the game has advanced. Returns a function that stops it. */
export function onFrame(listener: FrameListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Starts the page's one animation loop. Returns a function that stops it. */
export function startFrameLoop(): () => void {
  let previousMs: number | null = null;
  let request = requestAnimationFrame(frame);

  function frame(nowMs: number): void {
    // Asked for first, so that an error in one frame does not end the loop.
    request = requestAnimationFrame(frame);
    const elapsedMs = Math.min(nowMs - (previousMs ?? nowMs), MOST_BACKLOG_MS);
    previousMs = nowMs;
    if (useCrash.getState().crash) return;
    tick(elapsedMs);
    for (const listener of listeners) listener(elapsedMs);
  }

  document.addEventListener('visibilitychange', pauseIfHidden);
  return () => {
    cancelAnimationFrame(request);
    document.removeEventListener('visibilitychange', pauseIfHidden);
  };
}

function pauseIfHidden(): void {
  if (document.hidden) setPaused(true);
}

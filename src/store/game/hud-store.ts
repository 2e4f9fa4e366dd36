import { create } from 'zustand';
import { stepsIn } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { type Store, useStore } from './store';

/** Four times a second. Each change of words costs a layout of the page, which takes as long as the rest of a frame. */
export const useHudStore = following(stepsIn(1 / 4));
/** Twelve times a second, for what moves by a transform. Moved together, they cost the page one restyle. */
export const useMeterStore = following(stepsIn(1 / 12));

/** The store, followed every few steps while time passes at 1×, and at once when anything else happens. */
function following(steps: number) {
  const store = create<Store>(() => useStore.getState());
  useStore.subscribe((now, before) => {
    if (!canWait(now, before, steps)) store.setState(now, true);
  });
  return store;
}

function canWait(
  { run, runNumber, paused, speed }: Store,
  { run: last, runNumber: lastNumber }: Store,
  steps: number,
): boolean {
  if (!run || !last || run === last || runNumber !== lastNumber || paused || statusOf(run) !== 'realtime') return false;
  // Only an order changes the state without a step.
  if (run.t === last.t) return run.state === last.state;
  const updatesBy = (t: number) => Math.floor(t / (steps * speed));
  return updatesBy(run.t) === updatesBy(last.t);
}

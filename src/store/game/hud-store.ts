import { create } from 'zustand';
import { stepsIn } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { type Store, useStore } from './store';

/** A frame that takes this many steps at 1× is late. Anything longer is a stall, and says nothing of the next. */
const LATE_STEPS = { least: 2, most: 14 };

/** Four times a second. Each change of words costs a layout of the page, which takes as long as the rest of a frame. */
export const useHudStore = following(stepsIn(1 / 4));
/** Twelve times a second, for what moves by a transform. Moved together, they cost the page one restyle. */
export const useMeterStore = following(stepsIn(1 / 12));
/** Twenty times a second, for what flickers on the spot. */
export const useDetailStore = following(stepsIn(1 / 20));

/**
 * The store, followed every few steps while time passes at 1×, and at once when anything else happens.
 * While frames are late it is followed half as often, which leaves the time to the world.
 */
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
  const taken = (run.t - last.t) / speed;
  const isLate = taken >= LATE_STEPS.least && taken <= LATE_STEPS.most;
  const updatesBy = (t: number) => Math.floor(t / (steps * speed * (isLate ? 2 : 1)));
  return updatesBy(run.t) === updatesBy(last.t);
}

import { create } from 'zustand';
import { stepsIn } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { type Store, useStore } from './store';

/** In steps at 1×. Frames are late while they average more than `late`. A `stall` says nothing of the next frame. */
const FRAME = { late: 1.1, stall: 14 };
/** How much of that average is the newest frame. */
const NEWEST_SHARE = 0.1;

let stepsAFrame = 1;
useStore.subscribe(({ run, runNumber, speed }, before) => {
  if (runNumber !== before.runNumber) stepsAFrame = 1;
  else if (run && before.run) {
    const taken = (run.t + run.stepFraction - before.run.t - before.run.stepFraction) / speed;
    if (taken > 0 && taken <= FRAME.stall) stepsAFrame += (taken - stepsAFrame) * NEWEST_SHARE;
  }
});

/** Four times a second. Each change of words costs a layout of the page, which takes as long as the rest of a frame. */
export const useHudStore = following(stepsIn(1 / 4), 2);
/** Twelve times a second, for what moves by a transform. Moved together, they cost the page one restyle. */
export const useMeterStore = following(stepsIn(1 / 12), 3);
/** Twenty times a second, for what flickers on the spot. */
export const useDetailStore = following(stepsIn(1 / 20), 3);

/**
 * The store, followed every few steps while time passes at 1×, and at once when anything else happens.
 * While frames are late it waits up to `mostSlower` times as long, which leaves the time to what travels.
 */
function following(steps: number, mostSlower: number) {
  const store = create<Store>(() => useStore.getState());
  useStore.subscribe((now, before) => {
    const slower = stepsAFrame > FRAME.late ? Math.min(Math.ceil(stepsAFrame), mostSlower) : 1;
    if (!canWait(now, before, steps * slower)) store.setState(now, true);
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

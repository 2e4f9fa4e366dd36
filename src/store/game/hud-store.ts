import { create } from 'zustand';
import { stepsIn } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { type Store, useStore } from './store';

/** At 1×. Each change of the HUD's words costs a layout of the page, which takes as long as the rest of a frame. */
const UPDATE_STEPS = stepsIn(0.25);

/** The store, followed four times a second while time passes, and at once when anything else happens. */
export const useHudStore = create<Store>(() => useStore.getState());

useStore.subscribe((now, before) => {
  if (!canWait(now, before)) useHudStore.setState(now, true);
});

function canWait({ run, runNumber, paused, speed }: Store, { run: last, runNumber: lastNumber }: Store): boolean {
  if (!run || !last || run === last || runNumber !== lastNumber || paused || statusOf(run) !== 'realtime') return false;
  // Only an order changes the state without a step.
  if (run.t === last.t) return run.state === last.state;
  const updatesBy = (t: number) => Math.floor(t / (UPDATE_STEPS * speed));
  return updatesBy(run.t) === updatesBy(last.t);
}

// The store never changes a run in place, so an old one and the commands logged since give back every step between.
import { entriesOf, lengthOf } from '../kernel/log';
import { copyRun, type Run, send, step } from '../kernel/run';

const STEPS_BETWEEN_KEPT = 30;

/** Adds a run to those kept, oldest first, and lets go of any not needed to go back `reach` steps from it. */
export function keeping(kept: readonly Run[], run: Run, reach: number): readonly Run[] {
  const newest = kept.at(-1);
  if (newest && run.t - newest.t < STEPS_BETWEEN_KEPT) return kept;
  const oldestNeeded = kept.findLastIndex(({ t }) => t <= run.t - reach);
  return [...kept.slice(Math.max(0, oldestNeeded)), run];
}

/** Plays from an earlier run towards a later one, up to step `until`. It yields one copy, changed by each step. */
export function* retrace(earlier: Run, later: Run, until: number): Generator<Run> {
  const run = copyRun(earlier);
  const commands = entriesOf(later.commands, lengthOf(earlier.commands));
  yield run;
  while (run.t < Math.min(until, later.t)) {
    for (const { t, command } of commands) if (t === run.t) send(run, command);
    step(run);
    yield run;
  }
}

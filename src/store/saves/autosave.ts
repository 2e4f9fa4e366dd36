// When the game saves itself. The code that does it is loaded when the first save falls due.
import { isOutcome } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import type { LiveRun } from '../game/advance';
import { type Presentation, type Store, useStore } from '../game/store';
import { isFrom, type Slot } from './slots';
import { writes } from './waiting';

const FIGHT_INTERVAL_MS = 3000;
/** Choices that come faster than this share a save. */
const CHOICE_INTERVAL_MS = 400;

let unsaved: { run: LiveRun; slot: Slot; presentation: Presentation } | null = null;
/** A goal's replay holds a match at speed 0, which is no speed to come back to. */
let chosenSpeed = 1;
let timer: ReturnType<typeof setTimeout> | undefined;
let dueAtMs = Infinity;
let savedAtMs = -Infinity;
let writer: Promise<typeof import('./keep')> | undefined;

/** Watches the store, and not any screen, so a screen that fails costs no save. Returns a function that stops it. */
export function startAutosave(): () => void {
  const stopWatching = useStore.subscribe(noteChange);
  const listening = new AbortController();
  for (const name of ['visibilitychange', 'pagehide', 'blur']) window.addEventListener(name, saveNow, listening);
  return () => {
    stopWatching();
    listening.abort();
  };
}

/** Writes whatever is waiting to be saved. It never rejects: a failure goes to the store. */
export function saveNow(): Promise<void> {
  return (writes.done = write());
}

async function write(): Promise<void> {
  clearTimeout(timer);
  dueAtMs = Infinity;
  const due = unsaved;
  unsaved = null;
  if (due) {
    savedAtMs = performance.now();
    writer ??= import('./keep');
  }
  await writer?.then(
    ({ keep, keepWaiting }) => (due ? keep(due.run, due.slot, due.presentation) : keepWaiting()),
    () => {
      writer = undefined;
      unsaved ??= due;
      saveLater();
      useStore.setState({ saveFailure: 'The code that saves it did not load.' });
    },
  );
}

function saveLater(): void {
  saveBy(performance.now() + FIGHT_INTERVAL_MS);
}

function noteChange({ run, slot, runNumber, paused, screen, speed, view, viewing }: Store, before: Store): void {
  if (viewing && slot) return;
  chosenSpeed = speed || chosenSpeed;
  const presentation = { speed: chosenSpeed, view };
  if (!run || !slot) {
    // A game that gives its slot up, for practice or to another tab, is saved there first. A deleted one is not.
    if (run && before.slot) void saveNow();
    unsaved = null;
  } else if (runNumber !== before.runNumber) {
    void saveNow();
    // A link that has only been looked at is not worth a slot.
    const isUnplayed = isFrom('link', slot.id) && slot !== before.slot;
    if (isUnplayed || isOutcome(statusOf(run))) return;
    unsaved = { run, slot, presentation };
    saveBy(0);
  } else if (view !== before.view || speed !== before.speed) {
    unsaved = { run, slot, presentation };
    saveBy(savedAtMs + CHOICE_INTERVAL_MS);
  } else if (run.t !== before.run?.t || run.commands !== before.run.commands) {
    unsaved = { run, slot, presentation };
    const isChoice = statusOf(run) !== 'realtime' || (!run.bot && run.commands !== before.run?.commands);
    if (isChoice) saveBy(savedAtMs + CHOICE_INTERVAL_MS);
    else saveLater();
  } else if (screen !== before.screen || (paused && !before.paused)) {
    void saveNow();
  }
}

function saveBy(timeMs: number): void {
  if (timeMs >= dueAtMs) return;
  dueAtMs = timeMs;
  clearTimeout(timer);
  timer = setTimeout(saveNow, Math.max(0, timeMs - performance.now()));
}

// A flagship's surges, and the ways that a voyage moves them.
import type { ShipScript } from '../../ship/schema';

type Entry = ShipScript[number];
/** A borrowed surge comes this long after its own time, so that it does not land with the phase's own. */
const BORROWED_SECONDS = 13;
const MOST_SECONDS = 3600;

/** Those that come by the clock, and come again. The soonest is first. */
export function timedSurges(script: ShipScript) {
  return script
    .flatMap((entry) => {
      const { when, then } = entry;
      if (when.kind !== 'after_seconds' || then.kind !== 'surge' || !then.repeat) return [];
      return { entry, name: then.name, seconds: when.seconds, every: then.repeat.seconds };
    })
    .toSorted((a, b) => a.seconds - b.seconds);
}

/** The surge that is due first misses its turn. */
export function withSurgeHeld(script: ShipScript): ShipScript {
  const [first] = timedSurges(script);
  return script.map((entry) => (entry === first?.entry ? dueAt(entry, first.seconds + first.every) : entry));
}

export function withSurgesOf(script: ShipScript, later: ShipScript): ShipScript {
  const borrowed = timedSurges(later).map(({ entry, seconds }, index) => ({
    ...dueAt(entry, seconds + BORROWED_SECONDS),
    id: `next_phase_${index + 1}`,
  }));
  return [...script, ...borrowed];
}

function dueAt(entry: Entry, seconds: number): Entry {
  return { ...entry, when: { kind: 'after_seconds', seconds: Math.min(MOST_SECONDS, seconds) } };
}

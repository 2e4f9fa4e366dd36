// Works a debrief out a slice at a time, so that the page stays alive however long the game has been.
import { useEffect, useState } from 'react';
import { type Debrief, debriefOf } from '../../games/debrief';
import { runBeforeFight } from './fight-start';
import { reasonOf } from '../reason';
import { useStore } from '../game/store';

const SLICE_MS = 24;

export type Debriefing =
  | { kind: 'working'; share: number }
  | { kind: 'ready'; debrief: Debrief }
  | { kind: 'failed'; reason: string };

/** Of the game as it stands when the component appears. */
export function useDebrief(): Debriefing {
  const [run] = useState(() => useStore.getState().run);
  const [debriefing, setDebriefing] = useState<Debriefing>({ kind: 'working', share: 0 });

  useEffect(() => {
    if (!run) return undefined;
    const wanted = new AbortController();
    const report = (next: Debriefing) => wanted.signal.aborted || setDebriefing(next);
    let sliceEndsMs = performance.now() + SLICE_MS;

    async function yieldToPage(share: number): Promise<void> {
      report({ kind: 'working', share });
      await new Promise((resolve) => setTimeout(resolve));
      wanted.signal.throwIfAborted();
      sliceEndsMs = performance.now() + SLICE_MS;
    }

    debriefOf(run, {
      earlier: runBeforeFight(run),
      onProgress: (share) => (performance.now() < sliceEndsMs ? undefined : yieldToPage(share)),
    }).then(
      (debrief) => report(debrief ? { kind: 'ready', debrief } : { kind: 'failed', reason: 'There was no fight.' }),
      (error: unknown) => {
        const cause = reasonOf(error);
        report({ kind: 'failed', reason: `The fight could not be played again: ${cause}` });
      },
    );
    return () => wanted.abort();
  }, [run]);

  return debriefing;
}

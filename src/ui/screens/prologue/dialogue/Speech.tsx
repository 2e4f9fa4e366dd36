import { useState } from 'react';
import type { Cue } from '../../../../sims/script/dialogue';
import { useHints } from '../../../input/hints';
import { Button } from '../../../widgets/Button';
import { prologue, usePrologue } from '../connection';
import { flightLines } from '../flight-words';
import { HighlightRing } from '../highlight/HighlightRing';
import { SpeakerPortrait } from '../../../art/faces/SpeakerPortrait';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import { InPlay } from '../../../shell/game/InPlay';
import styles from './DialogueStrip.module.css';

/** A story is told a line at a time. A lesson is shown whole, to be read while it is done. */
export function Speech({ cue }: { cue: Cue }) {
  const { speaker, teaching, highlight } = cue;
  const lines = flightLines(cue, useHints());
  const [page, setPage] = useState(0);
  const isReplay = useIsReplay();
  const pages = teaching || isReplay ? [lines.join(' ')] : lines;
  const isLast = page === pages.length - 1;
  return (
    <>
      <Quote speaker={speaker}>{pages[page]}</Quote>
      <InPlay>
        {/* A story is heard out before the pad goes on to the screen. A lesson is there to be done. */}
        <Button small data-first={!teaching || undefined} onClick={isLast ? dismissCue : () => setPage(page + 1)}>
          {isLast ? 'Got it' : 'Next'}
        </Button>
        {isLast && highlight && <HighlightRing highlight={highlight} />}
      </InPlay>
    </>
  );
}

export function Quote({ speaker, children }: { speaker: string; children?: string }) {
  // The lines are written for a mouse.
  const { press } = useHints();
  const name = usePrologue(({ summary }) => summary.heroes.find(({ id }) => id === speaker)?.name);
  return (
    <div className={styles.quote}>
      <div className={styles.portrait}>
        <SpeakerPortrait hero={speaker} />
      </div>
      <p>
        <b className={styles.speaker}>{name}</b> {children?.replace(/\bClick\b/g, press)}
      </p>
    </div>
  );
}

export function dismissCue(): void {
  prologue.send({ kind: 'dismiss_dialogue' });
}

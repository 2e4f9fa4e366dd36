import { useState } from 'react';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { endRound, setPaused, useStore } from '../../../../store/game/store';
import { Button } from '../../../widgets/Button';
import { useBeat } from '../../../shell/game/useBeat';
import { useActions } from '../../../input/actions';
import { useGoHint } from '../../../input/focus/free';
import { InPlay } from '../../../shell/game/InPlay';
import { type Journal, latestSearch } from '../useJournal';
import { roomsMissed } from './Advice';
import { Boldness } from './Boldness';
import { useDerelict } from '../connection';
import styles from './Console.module.css';
import { RecallButton } from './RecallButton';
import { Speech } from './Speech';

/** At 1×: time to take in the screen, to read what was found, to read a new reason and overrule it, and only to walk. */
const BEAT_MS = { first: 6000, story: 7000, reading: 3400, walking: 1000 };

interface NextMoveProps {
  plan: NonNullable<DerelictSummary['plan']>;
  isAuto: boolean;
  journal: Journal;
}

/** What the team means to do, and the ways to change its mind. */
export function NextMove({ plan, isAuto, journal }: NextMoveProps) {
  const t = useStore(({ run }) => run?.t);
  const isAtAirlock = useDerelict(({ summary }) => summary.path.length === 1);
  const threshold = useDerelict(({ summary }) => summary.threshold);
  const isBotPlaying = useStore(({ run }) => Boolean(run?.bot));
  const isLastCall = useDerelict(({ summary }) => roomsMissed(summary).length > 0) && !isBotPlaying;
  const hint = useGoHint('endRound');
  const found = latestSearch(journal);
  const [actedOn, setActedOn] = useState('');

  function goOn(): void {
    // With Auto on, a paused derelict can be stepped through a room at a time.
    if (!isAuto) setPaused(false);
    setActedOn(plan.reason);
    endRound();
  }
  const reading = isAtAirlock ? 'first' : 'reading';
  const beat = plan.kind === 'ordered' ? 'walking' : found ? 'story' : plan.reason === actedOn ? 'walking' : reading;
  const cue = [t, threshold, plan.reason].join();
  const waitMs = useBeat(isAuto && !isLastCall ? cue : null, BEAT_MS[beat], goOn);
  useActions({ endRound: goOn });

  return (
    <>
      <Speech>
        {found?.text ?? plan.reason}
        {found && (
          <small>
            <em>{found.note}.</em> {plan.reason}
          </small>
        )}
      </Speech>
      <InPlay>
        <div className={styles.row}>
          <Boldness />
          <RecallButton />
          <div data-panel="go">
            <Button variant="go" hint={hint} className={styles.go} onClick={goOn}>
              Go on
              {waitMs !== null && <i key={cue + waitMs} style={{ animationDuration: `${waitMs}ms` }} />}
            </Button>
          </div>
        </div>
      </InPlay>
    </>
  );
}

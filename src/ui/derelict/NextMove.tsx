import { useState } from 'react';
import type { ExpeditionSummary } from '../../sims/derelict/summary';
import { endRound, setPaused, useStore } from '../../store/store';
import { Button } from '../kit/Button';
import { useBeat } from '../kit/useBeat';
import { useKeys } from '../kit/useKeys';
import { Boldness } from './Boldness';
import { useExpedition } from './connection';
import styles from './Console.module.css';
import { RecallButton } from './RecallButton';
import { Speech } from './Speech';

/** At 1×: time to take in the screen, to read a new reason and overrule it, and only to walk. */
const BEAT_MS = { first: 6000, reading: 3400, walking: 1000 };

/** What the team means to do, and the ways to change its mind. */
export function NextMove({ plan, isAuto }: { plan: NonNullable<ExpeditionSummary['plan']>; isAuto: boolean }) {
  const t = useStore(({ run }) => run?.t);
  const isAtAirlock = useExpedition(({ summary }) => summary.path.length === 1);
  const threshold = useExpedition(({ summary }) => summary.threshold);
  const [actedOn, setActedOn] = useState('');

  function goOn(): void {
    // With Auto on, a paused expedition can be stepped through a room at a time.
    if (!isAuto) setPaused(false);
    setActedOn(plan.reason);
    endRound();
  }
  const beat = plan.kind === 'ordered' || plan.reason === actedOn ? 'walking' : isAtAirlock ? 'first' : 'reading';
  const cue = [t, threshold, plan.reason].join();
  const waitMs = useBeat(isAuto ? cue : null, BEAT_MS[beat], goOn);
  useKeys({ endRound: goOn });

  return (
    <>
      <Speech>{plan.reason}</Speech>
      <div className={styles.row}>
        <Boldness />
        <RecallButton />
        <Button variant="go" hint="endRound" className={styles.go} onClick={goOn}>
          Go on
          {waitMs !== null && <i key={cue + waitMs} style={{ animationDuration: `${waitMs}ms` }} />}
        </Button>
      </div>
    </>
  );
}

import { useEffect, useState } from 'react';
import { announce } from '../../../shell/access/announcer';
import text from '../../../theme/text.module.css';
import { type Airtime, createCommentator, type Remark } from './commentator';
import styles from './Commentary.module.css';
import { WEIGHTS, wordsFor } from './commentary-words';
import { match } from '../connection';
import { timeLeftAt } from '../time-left';
import type { LoggedEvent } from '../../../../kernel/run';
import type { MatchEvent } from '../../../../sims/hockey/schema';

/** How far back a screen that opens on a match under way looks for something to have said. */
const MOST_EVENTS = 200;

export function Commentary() {
  const [opening] = useState(openingAirtime);
  const [{ current, earlier }, setAirtime] = useState(opening);
  const [commentator] = useState(() => createCommentator(setAirtime, opening));
  useEffect(() => commentator.stop, [commentator]);
  useEffect(() => {
    if (current !== opening.current && current.weight === 'big') announce(current.words, 'text');
  }, [current, opening]);
  match.useEvents((logged) => commentator.hear(WEIGHTS[logged.event.kind], () => remarkOn(logged)));
  return (
    <div role="log" aria-label="Events" className={styles.log} aria-live="off">
      <p className={styles.line} data-weight={current.weight}>
        {current.words}
      </p>
      <p className={`${text.note} ${styles.earlier}`}>{[earlier?.time, earlier?.words].filter(Boolean).join(' · ')}</p>
    </div>
  );
}

export function SkipNotice() {
  return <p className={`${styles.log} ${styles.line}`}>Playing on to the final horn…</p>;
}

function remarkOn({ event, sequence }: LoggedEvent<MatchEvent>): Remark {
  const scene = match.current();
  return {
    words: wordsFor(event, scene, sequence),
    weight: WEIGHTS[event.kind],
    time: timeLeftAt(scene.summary.clock),
  };
}

function openingAirtime(): Airtime {
  const said = match.recentEvents(MOST_EVENTS).map((logged) => ({ ...remarkOn(logged), time: undefined }));
  const { name, home, away } = match.current().setup;
  const welcome: Remark = { words: `Welcome to ${name}: ${home.name} against ${away.name}.`, weight: 'routine' };
  const current = said.pop() ?? welcome;
  return { current, earlier: said.findLast(({ weight }) => weight !== 'routine') ?? null };
}

import { useEffect, useState } from 'react';
import { announce } from '../access/announcer';
import text from '../kit/text.module.css';
import { type Airtime, createCommentator, type Remark } from './commentator';
import styles from './Commentary.module.css';
import { WEIGHTS, wordsFor } from './commentary-words';
import { match } from './connection';
import { timeLeftAt } from './time-left';
import type { LoggedEvent } from '../../kernel/run';
import type { MatchEvent } from '../../sims/hockey/schema';

export function Commentary() {
  const [{ current, earlier }, setAirtime] = useState<Airtime>(() => ({ current: openingRemark(), earlier: null }));
  const [commentator] = useState(() => createCommentator(setAirtime));
  useEffect(() => commentator.stop, [commentator]);
  useEffect(() => {
    if (current.weight === 'big') announce(current.words, 'text');
  }, [current]);
  match.useEvents((logged) => commentator.hear(WEIGHTS[logged.event.kind], () => remarkOn(logged)));
  return (
    <div role="log" aria-label="Events" className={styles.log} aria-live="off">
      <p className={styles.line} data-weight={current.weight}>
        {current.words}
      </p>
      <p className={`${text.note} ${styles.earlier}`}>{earlier && `${earlier.time} · ${earlier.words}`}</p>
    </div>
  );
}

export function SkipNotice() {
  return <p className={`${styles.log} ${styles.line}`}>Playing on to the final horn…</p>;
}

function remarkOn({ event, sequence }: LoggedEvent<MatchEvent>): Remark {
  const scene = match.scene();
  return {
    words: wordsFor(event, scene, sequence),
    weight: WEIGHTS[event.kind],
    time: timeLeftAt(scene.summary.clock),
  };
}

function openingRemark(): Remark {
  const [latest] = match.recentEvents(1);
  if (latest) return remarkOn(latest);
  const { name, home, away } = match.scene().setup;
  return { words: `Welcome to ${name}: ${home.name} against ${away.name}.`, weight: 'routine', time: timeLeftAt(0) };
}

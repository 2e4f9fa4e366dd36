import { useEffect, useState } from 'react';
import { useDevice } from '../../../input/device';
import { LogLines } from '../../../shell/log/EventLog';
import { useEventLog } from '../../../shell/log/useEventLog';
import { addRemark, createCommentator, type Remark } from './commentator';
import styles from './Commentary.module.css';
import { WEIGHTS, wordsFor } from './commentary-words';
import { match } from '../connection';
import { timeLeftAt } from '../time-left';
import type { LoggedEvent } from '../../../../kernel/run';
import type { MatchEvent } from '../../../../sims/hockey/schema';

/** How far back a screen that opens on a match under way looks for something to have said. */
const MOST_EVENTS = 200;

export function Commentary() {
  const { name, home, away } = match.current().setup;
  const [commentator] = useState(createCommentator);
  useEffect(() => commentator.stop, [commentator]);
  const { lines, hear } = useEventLog({
    past: () => match.recentEvents(MOST_EVENTS),
    lineFor: remarkOn,
    add: addRemark,
    pace: (remark, show) => commentator.hear({ ...remark, saidAt: timeLeftAt(match.current().summary.clock) }, show),
  });
  match.useEvents(hear);
  // A gamepad's focus rests here, where it opens no tooltip over the words.
  const isPad = useDevice() === 'gamepad';
  return (
    <LogLines lines={lines} className={styles.log} {...(isPad && { tabIndex: 0, 'data-first': true })}>
      {lines.length === 0 && <p>{`Welcome to ${name}: ${home.name} against ${away.name}.`}</p>}
    </LogLines>
  );
}

export function SkipNotice() {
  return (
    <div className={styles.log}>
      <p>Playing on to the final horn…</p>
    </div>
  );
}

function remarkOn({ event, sequence }: LoggedEvent<MatchEvent>): Remark {
  const weight = WEIGHTS[event.kind];
  const words = wordsFor(event, match.current(), sequence);
  return { sequence, words, weight, tone: weight === 'big' ? 'warn' : 'text', isQuiet: weight !== 'big' };
}

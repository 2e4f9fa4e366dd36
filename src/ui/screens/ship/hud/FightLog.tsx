import { useState } from 'react';
import { stepsIn } from '../../../../kernel/contract';
import type { LoggedEvent } from '../../../../kernel/run';
import type { ShipEvent } from '../../../../sims/ship/schema';
import { isNoticed } from '../../../../sims/ship/systems/sensors';
import { useHudStore } from '../../../../store/game/hud-store';
import { useStore } from '../../../../store/game/store';
import { clockAt } from '../../../shell/game/clock';
import { EventLog, type LogLine } from '../../../shell/log/EventLog';
import { useEventLog } from '../../../shell/log/useEventLog';
import text from '../../../theme/text.module.css';
import { fight, useFightEvents } from '../connection';
import { tell } from './log-words';

const MOST_LINES = 30;
/** Enough to fill it, though many events make no line. */
const MOST_EVENTS = 300;
/** The same news again within this time is counted on its first line, so that a volley does not flood the log. */
const SAME_NEWS_STEPS = stepsIn(1.5);
/** Too frequent to say aloud, or said already by a cue of their own. */
const UNSPOKEN = new Set<ShipEvent['kind']>(['miss', 'shot_down', 'shield_hit', 'line_spoken', 'surge_warning']);

interface CountedLine extends LogLine {
  t: number;
  news: string;
  count: number;
  /** A ship breaks apart once, however many shots land in that step. */
  isFinal: boolean;
}

export function FightLog({ className }: { className?: string }) {
  // Times count from the step at which the fight began.
  const [since] = useState(() => (useStore.getState().run?.t ?? 0) - fight.current().summary.steps);
  const { lines, hear } = useEventLog({
    past: eventsSoFar,
    lineFor: (logged) => lineFor(logged, since),
    mostLines: MOST_LINES,
    add: addOrCount,
  });
  useFightEvents(hear, useHudStore);
  return <EventLog lines={lines} clock={<Clock since={since} />} className={className} />;
}

function Clock({ since }: { since: number }) {
  const time = useHudStore(({ run }) => clockAt((run?.t ?? since) - since));
  return (
    <span role="timer" aria-label="Game time" className={text.figure}>
      {time}
    </span>
  );
}

/** On a voyage, the latest events may be those of the fight before. */
function eventsSoFar(): LoggedEvent<ShipEvent>[] {
  const recent = fight.recentEvents(MOST_EVENTS);
  const endings = recent.flatMap(({ event }, index) => (event.kind === 'fight_ended' ? index + 1 : []));
  return recent.slice(endings.at(fight.current().summary.ending ? -2 : -1));
}

function lineFor({ sequence, t, event }: LoggedEvent<ShipEvent>, since: number): CountedLine | null {
  const { setup, summary } = fight.current();
  const told = isNoticed(event, summary.player.sensors) && tell(event, setup);
  if (!told) return null;
  const [words, tone] = told;
  const isFinal = event.kind === 'hull_hit' && event.hull === 0;
  const isQuiet = UNSPOKEN.has(event.kind);
  return { sequence, t, time: clockAt(t - since), words, tone, news: words, count: 1, isFinal, isQuiet };
}

function addOrCount(lines: CountedLine[], line: CountedLine): void {
  const index = lines.findLastIndex(({ news, t }) => news === line.news && line.t - t < SAME_NEWS_STEPS);
  const same = lines[index];
  if (!same) lines.push(line);
  else if (!same.isFinal) lines[index] = { ...same, count: same.count + 1, words: `${same.news} ×${same.count + 1}` };
}

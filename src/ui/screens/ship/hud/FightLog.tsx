import { useState } from 'react';
import { stepsIn } from '../../../../kernel/contract';
import type { LoggedEvent } from '../../../../kernel/run';
import type { ShipEvent } from '../../../../sims/ship/schema';
import { isNoticed } from '../../../../sims/ship/systems/sensors';
import { useStore } from '../../../../store/game/store';
import { announce } from '../../../shell/access/announcer';
import { EventLog, type LogLine } from '../../../shell/log/EventLog';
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
  news: string;
  count: number;
  /** A ship breaks apart once, however many shots land in that step. */
  isFinal: boolean;
}

export function FightLog({ className }: { className?: string }) {
  const [lines, setLines] = useState(() => eventsSoFar().flatMap(linesFor).reduce(withLine, []));
  const [since] = useState(() => (useStore.getState().run?.t ?? 0) - fight.current().summary.steps);
  useFightEvents((logged) => {
    for (const line of linesFor(logged)) {
      setLines((before) => withLine(before, line));
      if (!UNSPOKEN.has(logged.event.kind)) announce(line.words, line.tone);
    }
  });
  return <EventLog lines={lines} since={since} className={className} />;
}

/** On a voyage, the latest events may be those of the fight before. */
function eventsSoFar(): LoggedEvent<ShipEvent>[] {
  const recent = fight.recentEvents(MOST_EVENTS);
  const endings = recent.flatMap(({ event }, index) => (event.kind === 'fight_ended' ? index + 1 : []));
  return recent.slice(endings.at(fight.current().summary.ending ? -2 : -1));
}

function linesFor({ sequence, t, event }: LoggedEvent<ShipEvent>): CountedLine[] {
  const { setup, summary } = fight.current();
  const told = isNoticed(event, summary.player.sensors) && tell(event, setup);
  if (!told) return [];
  const [words, tone] = told;
  return [{ sequence, t, words, tone, news: words, count: 1, isFinal: event.kind === 'hull_hit' && event.hull === 0 }];
}

function withLine(lines: CountedLine[], line: CountedLine): CountedLine[] {
  const same = lines.findLast(({ news, t }) => news === line.news && line.t - t < SAME_NEWS_STEPS);
  if (!same) return [...lines, line].slice(-MOST_LINES);
  if (same.isFinal) return lines;
  const count = same.count + 1;
  return lines.with(lines.indexOf(same), { ...same, count, words: `${same.news} ×${count}` });
}

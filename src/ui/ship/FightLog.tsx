import { useState } from 'react';
import { stepsIn } from '../../kernel/contract';
import type { LoggedEvent } from '../../kernel/run';
import type { ShipEvent } from '../../sims/ship/schema';
import { isNoticed } from '../../sims/ship/sensors';
import { EventLog, type LogLine } from '../kit/EventLog';
import { fight, useFightEvents } from './connection';
import { tell } from './log-words';

const MOST_LINES = 30;
/** The same news again within this time is counted on its first line, so that a volley does not flood the log. */
const SAME_NEWS_STEPS = stepsIn(1.5);

interface CountedLine extends LogLine {
  news: string;
  count: number;
}

export function FightLog({ className }: { className?: string }) {
  const [lines, setLines] = useState(() => fight.recentEvents(MOST_LINES).flatMap(linesFor).reduce(withLine, []));
  useFightEvents((logged) => {
    for (const line of linesFor(logged)) setLines((before) => withLine(before, line));
  });
  return <EventLog lines={lines} className={className} />;
}

function linesFor({ sequence, t, event }: LoggedEvent<ShipEvent>): CountedLine[] {
  const { setup, summary } = fight.scene();
  const told = isNoticed(event, summary.player.sensors) && tell(event, setup);
  return told ? [{ sequence, t, words: told[0], tone: told[1], news: told[0], count: 1 }] : [];
}

function withLine(lines: CountedLine[], line: CountedLine): CountedLine[] {
  const same = lines.findLast(({ news, t }) => news === line.news && line.t - t < SAME_NEWS_STEPS);
  if (!same) return [...lines, line].slice(-MOST_LINES);
  const count = same.count + 1;
  return lines.with(lines.indexOf(same), { ...same, count, words: `${same.news} ×${count}` });
}

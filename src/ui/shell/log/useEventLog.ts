import { useRef, useState } from 'react';
import type { LoggedEvent } from '../../../kernel/run';
import type { Message } from '../../../kernel/contract';
import { announce } from '../access/announcer';
import type { LogLine } from './EventLog';

interface EventLogOptions<Event extends Message, Line> {
  /** What happened before the screen opened, oldest first. */
  past: () => readonly LoggedEvent<Event>[];
  /** Null for an event that is not worth a line. */
  lineFor: (logged: LoggedEvent<Event>) => Line | null;
  mostLines?: number;
  /** For a log that folds lines together. It may change `lines`, which is a copy. */
  add?: (lines: Line[], line: Line) => void;
  /** For a log that holds lines back, or drops them, so that each can be read. */
  pace?: (line: Line, show: (line: Line) => void) => void;
}

/** Turns a game's events into the lines of its log, and tells a screen reader of new ones. Give `hear` each event. */
export function useEventLog<Event extends Message, Line extends LogLine>({
  past,
  lineFor,
  mostLines = Infinity,
  add = (lines, line) => lines.push(line),
  pace = (line, show) => show(line),
}: EventLogOptions<Event, Line>) {
  function extended(before: Line[], fresh: Line[]): Line[] {
    const lines = [...before];
    // A log that opens during an animation already has the events that are still to be shown.
    const last = before.at(-1)?.sequence ?? -1;
    for (const line of fresh) if (line.sequence > last) add(lines, line);
    return lines.slice(-mostLines);
  }
  const pastLines = () => past().flatMap((logged) => lineFor(logged) ?? []);
  const [lines, setLines] = useState(() => extended([], pastLines()));
  const unsaid = useRef<Line[]>([]);

  function show(line: Line): void {
    setLines((before) => extended(before, [line]));
    if (unsaid.current.push(line) === 1) queueMicrotask(() => announceLastSection(unsaid.current.splice(0)));
  }

  function hear(logged: LoggedEvent<Event>): void {
    const line = lineFor(logged);
    if (line) pace(line, show);
  }
  return { lines, hear };
}

/** A settled battle tells all its rounds at once, and only how it ended is news. */
function announceLastSection(lines: LogLine[]): void {
  for (const { words, tone, section, isQuiet } of lines)
    if (!isQuiet && section === lines.at(-1)?.section) announce(words, tone);
}

import type { LoggedEvent } from '../../../../kernel/run';
import type { DerelictEvent } from '../../../../sims/derelict/schema';
import { EventLog, type LogLine } from '../../../shell/log/EventLog';
import { useEventLog } from '../../../shell/log/useEventLog';
import { derelict } from '../connection';
import { tell } from './log-words';
import { isOwn, journalSoFar } from '../useJournal';

export function DerelictLog() {
  const { lines, hear } = useEventLog<DerelictEvent, LogLine>({ past: journalSoFar, lineFor, mostLines: 200 });
  derelict.useEvents(hear);
  return <EventLog lines={lines} />;
}

function lineFor(logged: LoggedEvent<DerelictEvent>): LogLine | null {
  const told = isOwn(logged) ? tell(logged.event, derelict.current().summary) : null;
  return told && { sequence: logged.sequence, words: told[0], tone: told[1] };
}

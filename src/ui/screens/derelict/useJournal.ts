import { useState } from 'react';
import type { LoggedEvent } from '../../../kernel/run';
import type { DerelictEvent } from '../../../sims/derelict/schema';
import { derelict } from './connection';

/** An event of the derelict itself, and not of a fight inside it. */
export type OwnEvent = Exclude<DerelictEvent, { game: string }>;
export type Journal = readonly LoggedEvent<OwnEvent>[];

export function isOwn(logged: LoggedEvent<DerelictEvent>): logged is LoggedEvent<OwnEvent> {
  return !('game' in logged.event) || logged.event.game !== 'tactics';
}

export function journalSoFar(): Journal {
  return derelict.recentEvents(Infinity).filter(isOwn);
}

/** What came of searching the room that the team is in, if it has just done so. */
export function latestSearch(journal: Journal): Extract<OwnEvent, { kind: 'room_searched' }> | null {
  const last = journal.findLast(({ event }) => event.kind === 'room_searched' || event.kind === 'room_entered');
  return last?.event.kind === 'room_searched' ? last.event : null;
}

/** All that has happened between the fights, oldest first. */
export function useJournal(): Journal {
  const [journal, setJournal] = useState(journalSoFar);
  derelict.useEvents((logged) => {
    if (isOwn(logged)) setJournal((before) => [...before, logged]);
  });
  return journal;
}

import { useState } from 'react';
import type { LoggedEvent } from '../../kernel/run';
import type { ExpeditionEvent } from '../../sims/derelict/schema';
import { expedition } from './connection';

/** An event of the expedition itself, and not of a fight inside it. */
export type OwnEvent = Exclude<ExpeditionEvent, { game: string }>;
export type Journal = readonly LoggedEvent<OwnEvent>[];

export function isOwn(logged: LoggedEvent<ExpeditionEvent>): logged is LoggedEvent<OwnEvent> {
  return !('game' in logged.event) || logged.event.game !== 'tactics';
}

export function journalSoFar(): Journal {
  return expedition.recentEvents(Infinity).filter(isOwn);
}

/** All that has happened between the fights, oldest first. */
export function useJournal(): Journal {
  const [journal, setJournal] = useState(journalSoFar);
  expedition.useEvents((logged) => {
    if (isOwn(logged)) setJournal((before) => [...before, logged]);
  });
  return journal;
}

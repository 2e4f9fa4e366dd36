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

/** A voyage's log holds earlier expeditions too, so it is cut where this one's path began. */
export function journalSoFar(): Journal {
  const events = expedition.recentEvents(Infinity).filter(isOwn);
  const first = events.filter(({ event }) => event.kind === 'room_entered').at(-expedition.scene().summary.path.length);
  return events.filter(({ sequence }) => sequence >= (first?.sequence ?? 0));
}

/** All that has happened between the fights, oldest first. */
export function useJournal(): Journal {
  const [journal, setJournal] = useState(journalSoFar);
  expedition.useEvents((logged) => {
    if (isOwn(logged)) setJournal((before) => [...before, logged]);
  });
  return journal;
}

import { useState } from 'react';
import type { LoggedEvent } from '../../kernel/run';
import { deckOf, findRoom } from '../../sims/ship/deck';
import type { ShipEvent, ShipSetup } from '../../sims/ship/schema';
import { EventLog, type LogLine } from '../kit/EventLog';
import { fight, useFightEvents } from './connection';

const MOST_LINES = 30;

export function FightLog({ className }: { className?: string }) {
  const [lines, setLines] = useState(() => fight.recentEvents(MOST_LINES).flatMap(linesFor));
  useFightEvents((logged) => {
    const added = linesFor(logged);
    if (added.length > 0) setLines((before) => [...before, ...added].slice(-MOST_LINES));
  });
  return <EventLog lines={lines} className={className} />;
}

function linesFor({ sequence, t, event }: LoggedEvent<ShipEvent>): LogLine[] {
  const told = tell(event, fight.scene().setup);
  return told ? [{ sequence, t, ...told }] : [];
}

function tell(event: ShipEvent, setup: ShipSetup): Pick<LogLine, 'words' | 'tone'> | null {
  const isOurs = event.side === 'player';
  const whose = isOurs ? 'Our' : 'Their';
  switch (event.kind) {
    case 'shot_fired':
      // Where it lands is the news.
      return null;
    case 'miss':
      return { words: isOurs ? 'We evade their shot.' : 'They evade our shot.', tone: 'warn' };
    case 'shield_hit':
      return { words: `${whose} shields block a shot.`, tone: isOurs ? 'ours' : 'theirs' };
    case 'shield_restored':
      return { words: `${whose} shields gain a layer.`, tone: 'dim' };
    case 'hull_hit':
      if (event.hull === 0) return { words: `${whose} ship breaks apart.`, tone: isOurs ? 'harm' : 'power' };
      return { words: `${whose} hull takes ${event.damage}: ${event.hull} left.`, tone: isOurs ? 'harm' : 'power' };
    case 'crew_arrived': {
      const ship = setup[event.side];
      const member = ship.crew.find(({ id }) => id === event.crew);
      const room = findRoom(deckOf(ship), event.room);
      return member && room ? { words: `${member.name} reaches ${room.name}.`, tone: 'text' } : null;
    }
  }
}

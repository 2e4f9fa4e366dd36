import { useEffect, useState } from 'react';
import type { ShipEvent } from '../../../sims/ship/schema';
import { type PauseCause, useSettings } from '../../../store/settings/settings';
import { setPaused, useStore } from '../../../store/game/store';
import { fight, useFightEvents } from './connection';
import { roomName } from './room-name';

/** Pauses at the moments that the player has asked for. Returns why, until the game goes on. */
export function useAutoPause(): string | null {
  const [reason, setReason] = useState<string | null>(null);
  useFightEvents(({ event }) => {
    const alert = alertFor(event);
    if (!alert || !useSettings.getState().autoPause.includes(alert.cause)) return;
    setReason(alert.words);
    setPaused(true);
  });
  useEffect(
    () =>
      useStore.subscribe(({ paused }, before) => {
        if (before.paused && !paused) setReason(null);
      }),
    [],
  );
  return reason;
}

function alertFor(event: ShipEvent): { cause: PauseCause; words: string } | null {
  const { setup, summary, status } = fight.current();
  if (status === 'realtime' && event.kind === 'threat_started') return { cause: 'countdown', words: event.name };
  if (status !== 'realtime' || !('side' in event) || event.side !== 'player') return null;
  const room = 'room' in event && roomName(setup.player, event.room);
  switch (event.kind) {
    case 'weapon_ready':
      return summary.player.areWaitingWeaponsFull ? { cause: 'weapons_ready', words: 'Weapons ready' } : null;
    case 'boarded':
      return { cause: 'boarders', words: `Boarders in ${room}` };
    case 'fire_started':
      return { cause: 'fire', words: `Fire in ${room}` };
    case 'breach_opened':
      return { cause: 'breach', words: `Breach in ${room}` };
    case 'crew_near_death':
      return { cause: 'near_death', words: `${event.name} is near death` };
    case 'clone_failing':
      return { cause: 'near_death', words: `${event.name}'s clone is failing` };
    case 'mind_controlled':
      return { cause: 'boarders', words: `${event.name} is controlled` };
    default:
      return null;
  }
}

import { useState } from 'react';
import type { EncounterKind } from '../../sims/voyage/schema';
import { setPaused, setSpeed, useStore } from '../../store/store';
import { useBotAnswer } from '../kit/useBotAnswer';
import { useVoyage, voyage } from './connection';

/** A ship fight starts paused and any other game running, each at the speed that its kind was last played at. */
export function usePace(): void {
  const [usualSpeed] = useState(() => useStore.getState().speed);
  const [speeds] = useState(() => new Map<EncounterKind, number>());
  const hasBot = useStore(({ run }) => Boolean(run?.bot));
  const awaitsPlayer = useVoyage(({ summary }) => !summary.ending && (!summary.encounter || summary.isEncounterOver));
  useBotAnswer(awaitsPlayer);

  voyage.useEvents(({ event }) => {
    if (useStore.getState().viewing) return;
    if (event.kind === 'encounter_started') {
      setSpeed(speeds.get(event.encounter) ?? usualSpeed);
      setPaused(event.encounter === 'ship' && !hasBot);
    } else if (event.kind === 'encounter_ended') {
      // A match has speeds of its own, and hands them back itself.
      if (event.encounter !== 'hockey') speeds.set(event.encounter, useStore.getState().speed);
      setSpeed(usualSpeed);
    }
  });
}

import { useState } from 'react';
import { setPaused, setSpeed, useStore } from '../../../store/game/store';
import { setViewed, viewed } from '../../../store/game/view';
import { useBotAnswer } from '../../shell/game/useBotAnswer';
import { useVoyage, voyage } from './connection';

/** A ship fight starts paused and any other game running, each at the speed that its kind was last played at. */
export function usePace(): void {
  const [openingSpeed] = useState(() => useStore.getState().speed);
  const hasBot = useStore(({ run }) => Boolean(run?.bot));
  const awaitsPlayer = useVoyage(({ summary }) => !summary.ending && (!summary.encounter || summary.isEncounterOver));
  useBotAnswer(awaitsPlayer);

  voyage.useEvents(({ event }) => {
    const { run, speed, viewing } = useStore.getState();
    if (viewing || !run) return;
    const { speeds } = run.game;
    if (event.kind === 'encounter_started') {
      setViewed('usualSpeed', '', speed);
      setSpeed(viewed(`${event.encounter}Speed`, '', speeds) ?? speed);
      setPaused(event.encounter === 'ship' && !hasBot);
    } else if (event.kind === 'encounter_ended') {
      // A match has speeds of its own.
      if (event.encounter !== 'hockey') setViewed(`${event.encounter}Speed`, '', speed);
      setSpeed(viewed('usualSpeed', '', speeds) ?? (speeds.includes(openingSpeed) ? openingSpeed : 1));
    }
  });
}

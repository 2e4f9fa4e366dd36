import { useEffect, useState } from 'react';
import { endRound, setPaused, useStore } from '../../store/store';
import { useBattle } from './connection';
import { usePlayback } from './playback';

/** At 1×. Long enough to see what everyone intends. */
const BETWEEN_ROUNDS_MS = 350;

export interface Switch {
  isOn: boolean;
  toggle: () => void;
}

/** While it is on and the game is not paused, each round is ended as soon as the last has been shown. */
export function useAuto(): Switch {
  const [isOn, setOn] = useState(() => Boolean(useStore.getState().run?.bot));
  const paused = useStore((store) => store.paused);
  const speed = useStore((store) => store.speed);
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const waitingRound = useBattle(({ status, summary }) => (status === 'turn' ? summary.round : null));

  useEffect(() => {
    if (!isOn || paused || isPlaying || waitingRound === null) return undefined;
    const timer = setTimeout(endRound, BETWEEN_ROUNDS_MS / speed);
    return () => clearTimeout(timer);
  }, [isOn, paused, isPlaying, waitingRound, speed]);

  return {
    isOn,
    toggle() {
      if (!isOn) setPaused(false);
      setOn(!isOn);
    },
  };
}

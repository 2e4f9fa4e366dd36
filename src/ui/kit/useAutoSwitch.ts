import { useState } from 'react';
import { setPaused } from '../../store/store';

export interface Switch {
  isOn: boolean;
  toggle: () => void;
}

/** Whether a turn-based game plays on by itself. Turning it on also lifts a pause. */
export function useAutoSwitch(startsOn: boolean): Switch {
  const [isOn, setOn] = useState(startsOn);
  return {
    isOn,
    toggle() {
      if (!isOn) setPaused(false);
      setOn(!isOn);
    },
  };
}

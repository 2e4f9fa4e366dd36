import { setPaused } from '../../../store/game/store';
import { useView } from '../../../store/game/view';

export interface Switch {
  isOn: boolean;
  toggle: () => void;
}

/** It is resumed with the game. */
export function useSwitch(name: string, place: string, startsOn = false): Switch {
  const [isOn, setOn] = useView(name, place, [true, false], startsOn);
  return { isOn, toggle: () => setOn(!isOn) };
}

/** Whether a turn-based game plays on by itself. Turning it on also lifts a pause. */
export function useAutoSwitch(name: string, place: string, startsOn: boolean): Switch {
  const { isOn, toggle } = useSwitch(name, place, startsOn);
  return {
    isOn,
    toggle() {
      if (!isOn) setPaused(false);
      toggle();
    },
  };
}

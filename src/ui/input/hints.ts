// Words for the controls of the device in use.
import { useSettings } from '../../store/settings/settings';
import { type Action, hasKey, keyName } from './bindings';
import { currentDevice, type Device, isPointer, useDevices } from './device';

export interface Hints {
  device: Device;
  /** Starts a sentence, before its object: "Click", "Tap", "Press Enter on" or "Press A on". */
  press: string;
  /** The same, for a place that keys and a gamepad steer to: "Click", "Tap" or "Choose". */
  choose: string;
  /** What presses the focused control: "Enter" or "A". */
  confirm?: string;
  /** The action's key or button. There is none by touch, or if it is not bound. */
  nameOf: (action: Action) => string | undefined;
  /** As in "Space pauses.", or nothing if the action has no name here. */
  says: (action: Action, what: string) => string;
  /** As in " (V)", or nothing. */
  aside: (action: Action) => string;
}

function controlName(action: Action): string | undefined {
  const { device, buttonName } = useDevices.getState();
  if (device === 'gamepad') return buttonName?.(action);
  return device !== 'touch' && hasKey(action) ? keyName(action) : undefined;
}

/** For words that are made outside a component. */
export function currentHints(): Hints {
  const device = currentDevice();
  const confirm = device === 'gamepad' ? useDevices.getState().buttonName?.('confirm') : 'Enter';
  const press = device === 'mouse' ? 'Click' : device === 'touch' ? 'Tap' : `Press ${confirm} on`;
  return {
    device,
    confirm,
    press,
    choose: isPointer(device) ? press : 'Choose',
    nameOf: controlName,
    says: (action, what) => (controlName(action) ? `${controlName(action)} ${what}` : ''),
    aside: (action) => (controlName(action) ? ` (${controlName(action)})` : ''),
  };
}

export function useHints(): Hints {
  useDevices();
  useSettings(({ keys }) => keys);
  return currentHints();
}

/** It renders again only if the name changes, which it does not between the mouse and the keyboard. */
export function useControlName(action: Action): string | undefined {
  return useDevices(() => controlName(action));
}

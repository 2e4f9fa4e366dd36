// How a fight's orders are given on the device in use.
import type { Action } from '../../../input/bindings';
import { useDevices } from '../../../input/device';
import type { Hints } from '../../../input/hints';

export const points = ({ device }: Hints) => device === 'mouse' || device === 'touch';

export const hasShift = ({ device }: Hints) => device === 'mouse' || device === 'keyboard';

/** As in "Shift+Q does the same.", or nothing where there is no such key. */
export function withShift(hints: Hints, action: Action | undefined, what: string): string {
  const words = action && hasShift(hints) && hints.says(action, what);
  return words ? `Shift+${words}` : '';
}

/** What is done to a room, to start a sentence. */
export function roomVerb(hints: Hints): string {
  return points(hints) ? hints.press : 'Choose';
}

/** How a room is chosen, and how to back out. A close-up has a button for that. */
export function steeringWords({ device, says }: Hints): string {
  const cancels = says('cancel', 'cancels.');
  if (device === 'keyboard') return `Arrows move, Enter orders, ${cancels}`;
  return device === 'gamepad' ? `${useDevices.getState().buttonName?.('confirm')} orders. ${cancels}` : cancels;
}

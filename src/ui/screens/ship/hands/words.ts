// How a fight's orders are given on the device in use.
import type { Action } from '../../../input/bindings';
import { hasShift } from '../../../input/device';
import type { Hints } from '../../../input/hints';

/** As in "Shift+Q does the same.", or nothing where there is no such key. */
export function withShift(hints: Hints, action: Action | undefined, what: string): string {
  const words = action && hasShift(hints.device) && hints.says(action, what);
  return words ? `Shift+${words}` : '';
}

/** How a room is chosen, and how to back out. A close-up has a button for that. */
export function steeringWords({ device, confirm, says }: Hints): string {
  const cancels = says('cancel', 'cancels.');
  if (device === 'keyboard') return `Arrows move, Enter orders, ${cancels}`;
  return device === 'gamepad' ? `${confirm} orders. ${cancels}` : cancels;
}

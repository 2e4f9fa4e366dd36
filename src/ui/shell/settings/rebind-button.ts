import { NO_KEY } from '../../../store/settings/key-actions';
import type { PadAction, PadButton } from '../../../store/settings/pad-actions';
import { buttonIn, isEssential, padActionName, padHoldersOf } from '../../../store/settings/pad-groups';
import { changeSettings, useSettings } from '../../../store/settings/settings';
import { nameOfButton } from '../../input/pad/buttons';

/**
 * Gives an action a button, swapping with whatever had it on the same screen. Its own button takes that away instead.
 * Returns what happened, or why nothing did.
 */
export function rebindButton(action: PadAction, button: PadButton): string {
  const before = useSettings.getState().buttons;
  const [name, freed] = [padActionName(action), buttonIn(before, action)];
  if (button === freed) {
    if (isEssential(action)) return `${name} is still ${nameOfButton(button)}.`;
    changeSettings({ buttons: { ...before, [action]: NO_KEY } });
    return `${name} now has no button.`;
  }

  const buttons = { ...before, [action]: button };
  const told = [`${name} is now ${nameOfButton(button)}.`];
  for (const other of padHoldersOf(button, action, before)) {
    const swapped = padHoldersOf(freed, other, buttons).length === 0 ? freed : undefined;
    if (!swapped && isEssential(other))
      return `${nameOfButton(button)} is ${padActionName(other)}, which must have a button. Move that first.`;
    buttons[other] = swapped ?? NO_KEY;
    told.push(`${padActionName(other)} had it, and ${swapped ? `is now ${nameOfButton(swapped)}` : 'now has none'}.`);
  }
  changeSettings({ buttons });
  return told.join(' ');
}

// Which button does what, and what the player's gamepad prints on it.
import { PAD_BUTTONS, type PadAction, type PadButton } from '../../../store/settings/pad-actions';
import { buttonIn, PAD_ACTIONS } from '../../../store/settings/pad-groups';
import { useSettings } from '../../../store/settings/settings';
import { useDevices } from '../device';

/** In the order of `PAD_BUTTONS`. */
const PRINTS = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Start', 'LS', 'RS'],
  playStation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
};
let prints = PRINTS.xbox;

export function nameOfButton(button: PadButton): string {
  return prints[PAD_BUTTONS.indexOf(button)] ?? button;
}

const buttonOf = (action: PadAction) => buttonIn(useSettings.getState().buttons, action);

/** The action's button as the player has it. */
export function buttonNameOf(action: PadAction): string | undefined {
  const button = buttonOf(action);
  return button && nameOfButton(button);
}

/** The player's own choices come first, so that one of those beats a default added since. */
export function actionsOn(button: PadButton): PadAction[] {
  const isChosen = (action: PadAction) => Number(useSettings.getState().buttons[action] !== undefined);
  return PAD_ACTIONS.filter((action) => buttonOf(action) === button).toSorted((a, b) => isChosen(b) - isChosen(a));
}

/** A gamepad's id holds its maker's number. */
export function learnPrints(id: string): void {
  const own = /054c|dualshock|dualsense/i.test(id) ? 'playStation' : /057e|joy-con/i.test(id) ? 'nintendo' : 'xbox';
  if (prints === PRINTS[own]) return;
  prints = PRINTS[own];
  publishNames();
}

function publishNames(): void {
  useDevices.setState({
    buttonName(wanted) {
      const action = PAD_ACTIONS.find((known) => known === wanted);
      return action && buttonNameOf(action);
    },
  });
}

publishNames();
useSettings.subscribe((now, before) => now.buttons !== before.buttons && publishNames());

// Which button does what, and what the player's gamepad prints on it.
import { ACTIONS } from '../../../store/profile/key-actions';
import {
  PAD_BINDINGS,
  PAD_BUTTONS,
  PAD_ESSENTIALS,
  PAD_VIEWER,
  type PadAction,
  type PadButton,
} from '../../../store/profile/pad-actions';
import { useSettings } from '../../../store/profile/settings';
import { useDevices } from '../device';

const PAD_ACTIONS: PadAction[] = [...new Set([...PAD_ESSENTIALS, ...PAD_VIEWER, ...ACTIONS])];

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

/** The action's button as the player has it. */
export function buttonOf(action: PadAction): PadButton | undefined {
  const chosen = useSettings.getState().buttons[action];
  if (chosen === undefined) return PAD_BINDINGS[action];
  const isEssential = PAD_ESSENTIALS.some((essential) => essential === action);
  return PAD_BUTTONS.find((button) => button === chosen) ?? (isEssential ? PAD_BINDINGS[action] : undefined);
}

/** The player's own choices come first, so that one of those beats a default added since. */
export function actionsOn(button: PadButton): PadAction[] {
  const isChosen = (action: PadAction) => Number(action in useSettings.getState().buttons);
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
      const button = action && buttonOf(action);
      return button && nameOfButton(button);
    },
  });
}

publishNames();
useSettings.subscribe((now, before) => now.buttons !== before.buttons && publishNames());

import { isAction } from './key-actions';
import { actionName, KEY_GROUPS, SCREENS } from './key-groups';
import { PAD_BINDINGS, PAD_BUTTONS, PAD_ESSENTIALS, PAD_VIEWER, type PadAction, type PadButton } from './pad-actions';
import type { Settings } from './settings';

type Buttons = Settings['buttons'];

interface PadGroup {
  name: string;
  actions: readonly PadAction[];
  note?: string;
}

export const isEssential = (action: PadAction) => PAD_ESSENTIALS.some((essential) => essential === action);

const VIEWER: PadGroup = { name: 'Replay viewer', actions: PAD_VIEWER };
/** The actions that every screen hears. */
const SHARED: PadAction[] = KEY_GROUPS.filter((group) => !SCREENS.includes(group)).flatMap(({ actions }) => actions);
/** The stick does these already. */
const isSteering = (action: string) => action.startsWith('beacon');

const EVERYWHERE: PadGroup = {
  name: 'Everywhere',
  actions: [...new Set([...PAD_ESSENTIALS, ...SHARED])],
  note: 'The left stick and the direction pad move the focus, and the right stick scrolls. These are fixed.',
};

export const PAD_GROUPS: PadGroup[] = [
  EVERYWHERE,
  ...SCREENS.map(({ name, actions }) => ({ name, actions: actions.filter((action) => !isSteering(action)) })),
  VIEWER,
];

export const PAD_ACTIONS = [...new Set(PAD_GROUPS.flatMap(({ actions }) => actions))];

export function buttonIn(buttons: Buttons, action: PadAction): PadButton | undefined {
  const chosen = PAD_BUTTONS.find((button) => button === buttons[action]);
  return chosen ?? (buttons[action] === undefined || isEssential(action) ? PAD_BINDINGS[action] : undefined);
}

/** The other actions that have this button on any screen where this action works. */
export function padHoldersOf(button: PadButton | undefined, action: PadAction, buttons: Buttons): PadAction[] {
  const screens = PAD_GROUPS.map(({ actions }) => [...EVERYWHERE.actions, ...actions]);
  const neighbours = new Set(screens.filter((actions) => actions.includes(action)).flat());
  return [...neighbours].filter((other) => button && other !== action && buttonIn(buttons, other) === button);
}

export function clashingOnPad(buttons: Buttons): PadAction[] {
  return PAD_ACTIONS.filter((action) => padHoldersOf(buttonIn(buttons, action), action, buttons).length > 0);
}

const NAMES = {
  confirm: 'Confirm',
  previousPanel: 'Previous panel',
  nextPanel: 'Next panel',
  skipBack: 'Skip back',
  skipForward: 'Skip forward',
  previousEvent: 'Previous event',
  nextEvent: 'Next event',
};

export function padActionName(action: PadAction): string {
  if (action === 'pause') return 'Pause, or the menu';
  if (action === 'cancel') return 'Back';
  return isAction(action) ? actionName(action) : NAMES[action];
}

import type { Action } from './key-actions';

/** In the order of the standard gamepad. The four directions come after them, and always move the focus. */
export const PAD_BUTTONS = [
  'south',
  'east',
  'west',
  'north',
  'leftShoulder',
  'rightShoulder',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStick',
  'rightStick',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** Nothing can be played without these, so each always has a button. */
export const PAD_ESSENTIALS = ['confirm', 'cancel', 'previousPanel', 'nextPanel', 'pause'] as const;
export const PAD_VIEWER = ['skipBack', 'skipForward', 'previousEvent', 'nextEvent'] as const;
export type PadAction = Action | (typeof PAD_ESSENTIALS)[number] | (typeof PAD_VIEWER)[number];

/** Each action's first button. As with keys, actions share a button unless they share a screen. */
export const PAD_BINDINGS: Partial<Record<PadAction, PadButton>> = {
  confirm: 'south',
  cancel: 'east',
  previousPanel: 'leftShoulder',
  nextPanel: 'rightShoulder',
  pause: 'start',

  // A ship fight.
  volley: 'west',
  ability: 'north',
  brace: 'leftTrigger',
  attack: 'rightTrigger',
  run: 'leftStick',
  holdAll: 'rightStick',
  forecast: 'select',

  // A grid battle, and a derelict.
  endRound: 'west',
  nextUnit: 'north',
  move: 'leftTrigger',
  strike: 'rightTrigger',
  item: 'select',
  defend: 'rightStick',
  auto: 'leftStick',

  // Hockey.
  trap: 'leftTrigger',
  press: 'rightTrigger',
  balanced: 'west',
  pullGoalie: 'select',
  nextSpeed: 'north',

  // A voyage.
  proceed: 'west',
  showMap: 'north',
  showShip: 'leftTrigger',
  showCrew: 'rightTrigger',
  showStore: 'select',

  // The replay viewer.
  skipBack: 'leftTrigger',
  skipForward: 'rightTrigger',
  previousEvent: 'west',
  nextEvent: 'north',
};

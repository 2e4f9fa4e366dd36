import { useSettings } from '../../store/settings';
import { nameOfCode } from './key-names';

/** Each action's first key, as a `KeyboardEvent.code`: a place on the keyboard, whatever the layout prints there. */
export const BINDINGS = {
  pause: 'Space',
  cancel: 'Escape',
  restart: 'KeyR',
  mute: 'KeyM',
  slower: 'Minus',
  faster: 'Equal',
  system1: 'Digit1',
  system2: 'Digit2',
  system3: 'Digit3',
  system4: 'Digit4',
  system5: 'Digit5',
  system6: 'Digit6',
  system7: 'Digit7',
  system8: 'Digit8',
  system9: 'Digit9',
  system10: 'Digit0',
  weapon1: 'KeyQ',
  weapon2: 'KeyW',
  weapon3: 'KeyE',
  weapon4: 'KeyT',
  volley: 'KeyF',
  holdAll: 'KeyV',
  attack: 'KeyZ',
  brace: 'KeyX',
  run: 'KeyC',
  cloak: 'KeyY',
  hack: 'KeyU',
  teleport: 'KeyI',
  recall: 'KeyO',
  jump: 'KeyP',
  vent: 'KeyN',
  openDoors: 'Comma',
  shutDoors: 'Period',
  stations: 'KeyB',
  forecast: 'Slash',
  crew1: 'KeyA',
  crew2: 'KeyS',
  crew3: 'KeyD',
  crew4: 'KeyG',
  crew5: 'KeyH',
  crew6: 'KeyJ',
  crew7: 'KeyK',
  crew8: 'KeyL',
  endRound: 'Enter',
  move: 'KeyW',
  strike: 'KeyA',
  ability1: 'Digit1',
  ability2: 'Digit2',
  ability3: 'Digit3',
  ability4: 'Digit4',
  ability5: 'Digit5',
  ability6: 'Digit6',
  item: 'KeyE',
  defend: 'KeyD',
  pass: 'KeyP',
  flee: 'KeyF',
  cancelOrder: 'KeyX',
  selectAll: 'KeyG',
  nextUnit: 'KeyQ',
  auto: 'KeyT',
  skip: 'KeyS',
  logOnly: 'KeyL',
  press: 'Digit1',
  balanced: 'Digit2',
  trap: 'Digit3',
  pullGoalie: 'KeyP',
  replay: 'KeyG',
  overlay: 'KeyO',
  proceed: 'Enter',
  choice1: 'Digit1',
  choice2: 'Digit2',
  choice3: 'Digit3',
  choice4: 'Digit4',
  showShip: 'KeyS',
  showCrew: 'KeyC',
  showStore: 'KeyB',
  beaconUp: 'ArrowUp',
  beaconDown: 'ArrowDown',
  beaconLeft: 'ArrowLeft',
  beaconRight: 'ArrowRight',
} as const;

export type Action = keyof typeof BINDINGS;

export function isAction(name: string): name is Action {
  return Object.hasOwn(BINDINGS, name);
}

/** The action for a place in a row of controls, counted from 0. A long row runs out of keys. */
export function actionAt(row: 'system' | 'weapon' | 'crew' | 'ability' | 'choice', index: number): Action | undefined {
  const name = `${row}${index + 1}`;
  return isAction(name) ? name : undefined;
}

/** The action's key as the player has it. */
export function codeOf(action: Action): string {
  return useSettings.getState().keys[action] ?? BINDINGS[action];
}

export function keyName(action: Action): string {
  return nameOfCode(codeOf(action));
}

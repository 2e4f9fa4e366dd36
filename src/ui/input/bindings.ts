import { type Action, BINDINGS, isAction, NO_KEY, WITH_SHIFT } from '../../store/settings/key-actions';
import { useSettings } from '../../store/settings/settings';
import { nameOfCode } from './key-names';

export type { Action };

/** The action for a place in a row of controls, counted from 0. A long row runs out of keys. */
export function actionAt(row: 'weapon' | 'crew' | 'ability' | 'choice', index: number): Action | undefined {
  const name = `${row}${index + 1}`;
  return isAction(name) ? name : undefined;
}

/** The action's key as the player has it. */
export function codeOf(action: Action): string {
  return useSettings.getState().keys[action] ?? BINDINGS[action];
}

/** The action whose key gives this one with Shift, if it has none of its own. */
export function shiftedFrom(action: Action): Action | undefined {
  const plain = WITH_SHIFT[action];
  return plain && codeOf(action) === NO_KEY && hasKey(plain) ? plain : undefined;
}

export function hasKey(action: Action): boolean {
  return codeOf(action) !== NO_KEY || shiftedFrom(action) !== undefined;
}

export function keyName(action: Action): string {
  const plain = shiftedFrom(action);
  return plain ? `Shift+${keyName(plain)}` : nameOfCode(codeOf(action));
}

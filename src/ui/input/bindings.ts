import { type Action, BINDINGS, isAction } from '../../store/profile/key-actions';
import { useSettings } from '../../store/profile/settings';
import { nameOfCode } from './key-names';

export type { Action };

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

import { modifierWords } from '../../../../../sims/ship/modifiers/modifier';
import type { Species } from '../../../../../sims/ship/schema';

export function traitsOf({ description, modifiers }: Species): string {
  return [description, ...modifiers.map(modifierWords)].join(' ').trim();
}

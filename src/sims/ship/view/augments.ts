import { allHold } from '../modifiers/conditions';
import type { Combatant } from '../state/combatant';

/** The ids of the ship's augments that wait on a condition, which holds now. Undefined for a ship with no augments. */
export function augmentsSwitchedOn(combatant: Combatant): string[] | undefined {
  return combatant.spec.augments?.flatMap(({ id, modifiers, reactions }) =>
    [...modifiers, ...reactions].some((rule) => rule.while && allHold(combatant, rule.while)) ? id : [],
  );
}

import { sumOf } from '../../../kernel/lists';
import type { Combatant } from '../state/combatant';
import type { AugmentEffect, AugmentSpec, ShipContext } from '../schema';

/** Augments with the same effect add up. */
export function augmentAmount(augments: readonly AugmentSpec[] | undefined, effect: AugmentEffect): number {
  return augments ? sumOf(augments, (augment) => (augment.effect === effect ? augment.amount : 0)) : 0;
}

/** For an effect whose amount is a percentage of something. */
export function augmentShare({ spec }: Combatant, effect: AugmentEffect): number {
  return augmentAmount(spec.augments, effect) / 100;
}

/** For an effect whose amount is a chance. A ship without it draws no random number. */
export function augmentWorks(
  { spec, side }: Combatant,
  effect: 'plating' | 'missile_saver',
  context: ShipContext,
): boolean {
  const works = context.random.chance(augmentAmount(spec.augments, effect));
  if (works) context.emit({ kind: 'augment_worked', side, effect });
  return works;
}

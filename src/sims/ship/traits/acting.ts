import type { StatId } from '../modifiers/stats';
import type { ShipContext } from '../schema';
import type { Combatant } from '../state/combatant';

/** For a rule whose stat has just made a difference: if a trait changes that stat, it is seen to act, in that room. */
export function creditTrait({ spec, side }: Combatant, stat: StatId, room: string, { emit }: ShipContext): void {
  const trait = spec.traits?.find(({ modifiers }) => modifiers.some((modifier) => modifier.stat === stat));
  if (trait) emit({ kind: 'trait_acted', side, trait: trait.id, room });
}

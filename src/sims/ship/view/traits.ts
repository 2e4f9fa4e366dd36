import { unbrokenIn } from '../combat/breakage';
import { allHold } from '../modifiers/conditions';
import type { ShipTrait } from '../schema';
import type { Combatant } from '../state/combatant';
import type { TraitSummary } from './summary';

export function describeTraits(combatant: Combatant, seesInside: boolean): TraitSummary[] {
  return (combatant.spec.traits ?? []).map((trait) => {
    const { id, name, room, weakSpot, prize } = trait;
    const home = trait.shares && seesInside && combatant.compartments.find(({ plan }) => plan.id === room);
    const barsLeft = home ? unbrokenIn(home) : null;
    const spot = weakSpot === 'home' ? room : (weakSpot ?? null);
    return {
      id,
      name,
      room,
      weakSpot: spot,
      weakBars: spot && trait.modifiers.some((modifier) => modifier.while?.intact === spot) ? 1 : null,
      isActive: seesInside ? barsLeft !== 0 && isActive(combatant, trait) : null,
      shares: trait.shares ?? null,
      barsLeft,
      prize: prize ? { ...prize } : null,
    };
  });
}

function isActive(combatant: Combatant, { modifiers }: ShipTrait): boolean {
  const conditional = modifiers.filter((modifier) => modifier.while);
  return conditional.length === 0 || conditional.some((modifier) => allHold(combatant, modifier.while));
}

import { bestOf } from '../../kernel/lists';
import { healingOf, isPotion, takeOut } from '../crew/inventory';
import type { Consumable } from '../crew/schema';
import { heal, statOf } from '../crew/sheet';
import type { Fighter } from '../battle/schema';
import { living } from './rooms';
import type { DerelictEvent } from './schema';

export function missingHealth(fighter: Fighter): number {
  return statOf(fighter, 'health') - fighter.health;
}

export function drink(drinker: Fighter, holder: Fighter, potion: Consumable): DerelictEvent {
  takeOut(holder, potion);
  return {
    kind: 'health_potion_used',
    unit: drinker.id,
    amount: heal(drinker, healingOf(potion)),
    health: drinker.health,
  };
}

/** The worst hurt drinks the next potion, whoever is carrying it, until that is enough or there are none left. */
export function drinkUntil(party: Fighter[], isEnough: () => boolean): DerelictEvent[] {
  const potions = living(party).flatMap((holder) =>
    holder.items.filter(isPotion).map((potion) => ({ holder, potion })),
  );
  return potions.flatMap(({ holder, potion }) => {
    const drinker = bestOf(living(party), missingHealth);
    return drinker && missingHealth(drinker) > 0 && !isEnough() ? drink(drinker, holder, potion) : [];
  });
}

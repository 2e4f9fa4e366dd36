// Gear that is won when there is no room for it, and making room.
import { copyState } from '../../../kernel/copy';
import type { CommandOf, EventEffects, Goods, Ruling, VoyageShip, Voyage, VoyageContext, VoyageSetup } from '../schema';
import { goodsAboard, offerFor, removeGoods } from '../store/store';
import { addGoods, whyNoRoom } from '../ship';
import { goodsName } from '../store/catalogue';

export const GEAR = ['weapon', 'drone', 'augment', 'item'] as const;

interface Gear {
  goods: (typeof GEAR)[number];
  id: string;
}

/** No room can be made for a second of the same augment. */
export function isDuplicate(ship: VoyageShip, goods: Goods, id: string): boolean {
  return goods === 'augment' && ship.augments.includes(id);
}

/** What would be broken up for want of room, if these were collected now. */
export function overflowOf(ship: VoyageShip, spoils: EventEffects[]): Gear[] {
  const loaded = copyState(ship);
  const overflow: Gear[] = [];
  for (const effects of spoils) {
    for (const goods of GEAR) {
      const id = effects[goods];
      if (!id || isDuplicate(loaded, goods, id)) continue;
      if (whyNoRoom(loaded, goods, id) === null) addGoods(loaded, goods, id);
      else overflow.push({ goods, id });
    }
  }
  return overflow;
}

/** What is aboard that could give way to some of the overflow. */
export function inTheWay(ship: VoyageShip, spoils: EventEffects[]): { goods: Goods; id: string }[] {
  const { length } = overflowOf(ship, spoils);
  if (length === 0) return [];
  return goodsAboard(ship).filter(({ goods, id }) => {
    const lighter = copyState(ship);
    removeGoods(lighter, goods, id);
    return overflowOf(lighter, spoils).length < length;
  });
}

/** Only to make room, or every reward would be a store. */
export function breakUp(voyage: Voyage, { goods, id }: CommandOf<'break_up'>, setup: VoyageSetup): Ruling {
  const { ship, scene } = voyage;
  if (scene.kind !== 'reward') return 'There is no reward to make room for.';
  if (!inTheWay(ship, scene.spoils).some((other) => other.goods === goods && other.id === id))
    return `The ship has no ${goodsName(setup, goods, id)} that is in the way of this reward.`;
  return (context) => void scrapGoods(voyage, goods, id, context);
}

/** Returns the scrap that it fetched. */
export function scrapGoods(voyage: Voyage, goods: Goods, id: string, { setup, emit }: VoyageContext): number {
  const price = offerFor(voyage.ship, goods, id, setup);
  removeGoods(voyage.ship, goods, id);
  voyage.scrap += price;
  emit({ kind: 'broken_up', goods, id, price });
  return price;
}

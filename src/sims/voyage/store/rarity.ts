import type { Random } from '../../../kernel/random';
import type { GearRarity } from '../../ship/schema';

/** A thing's weight in a draw in sector 1, and what each later sector adds. */
const WEIGHTS: Record<GearRarity, { first: number; perSector: number }> = {
  common: { first: 12, perSector: 0 },
  uncommon: { first: 6, perSector: 1.5 },
  rare: { first: 2, perSector: 2 },
};

/** Up to `count` different things, for a store's shelf or a reward. Rarer ones come more often in later sectors. */
export function drawByRarity<Thing extends { id: string; rarity?: GearRarity }>(
  things: readonly Thing[],
  count: number,
  sector: number,
  random: Random,
): Thing[] {
  const weightOf = ({ rarity = 'common' }: Thing) => WEIGHTS[rarity].first + WEIGHTS[rarity].perSector * (sector - 1);
  const drawn: Thing[] = [];
  let left = things;
  while (drawn.length < count) {
    const thing = random.weighted(left, weightOf);
    if (!thing) break;
    drawn.push(thing);
    left = left.filter(({ id }) => id !== thing.id);
  }
  return drawn;
}

// Drawing what a win, or an event, turns up.
import { copyState } from '../../../kernel/copy';
import type { Random } from '../../../kernel/random';
import { type Item, RARITIES } from '../../crew/schema';
import { ANY, type EventEffects, type Voyage, type VoyageSetup } from '../schema';
import { augmentOf, barsOf } from '../ship';

const PAY = { base: 15, perSector: 8, spreadPercent: 15 };
const SALVAGE_PERCENT = { small: 50, fair: 100, rich: 150 };
const GEAR_PERCENT = 22;

/** Rarer in later sectors. Relics are found only in derelicts. */
export function drawItem(items: Item[], sector: number, random: Random): Item {
  const rarity = RARITIES[Math.min(2, Math.floor((sector + random.between(0, 3)) / 3))];
  const alike = items.filter((item) => item.rarity === rarity);
  return random.pick(alike.length > 0 ? alike : items);
}

/** Scrap and supplies, as a percentage of what a win usually pays. */
export function drawPay(voyage: Voyage, percent: number, setup: VoyageSetup, random: Random): EventEffects {
  const usual = ((PAY.base + PAY.perSector * voyage.sector) * setup.difficulty.payPercent) / 100;
  const luck = 100 + random.between(-PAY.spreadPercent, PAY.spreadPercent) + augmentOf(voyage, 'scrap_bonus', setup);
  const isFull = percent >= 100;
  return {
    scrap: Math.round((usual * percent * luck) / 10_000),
    fuel: random.between(1, isFull ? 3 : 1),
    missiles: random.between(0, isFull ? 3 : 1),
  };
}

export function drawGear({ ship }: Voyage, random: Random): EventEffects {
  if (!random.chance(GEAR_PERCENT)) return {};
  const drone = barsOf(ship, 'drones') > 0 ? 'drone' : 'weapon';
  return { [random.pick(['weapon', 'weapon', drone, 'augment', 'item', 'item'])]: ANY };
}

/** Leaves nothing to chance, so that what is shown is what is given. */
export function settled(voyage: Voyage, effects: EventEffects, setup: VoyageSetup, random: Random): EventEffects[] {
  const { salvage, ...fixed } = copyState(effects);
  const unfitted = setup.augments.filter(({ id }) => !voyage.ship.augments.includes(id));
  if (fixed.weapon === ANY) fixed.weapon = random.pick(setup.weapons).id;
  if (fixed.drone === ANY) fixed.drone = random.pick(setup.drones).id;
  if (fixed.augment === ANY) fixed.augment = random.pick(unfitted).id;
  if (fixed.item === ANY) fixed.item = drawItem(setup.items, voyage.sector + 1, random).id;
  if (fixed.recruit?.species === ANY) fixed.recruit.species = random.pick(setup.species).id;
  return salvage ? [drawPay(voyage, SALVAGE_PERCENT[salvage], setup, random), fixed] : [fixed];
}

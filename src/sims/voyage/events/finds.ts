// Drawing what a win, or an event, turns up.
import type { Random } from '../../../kernel/random';
import { type Item, RARITIES } from '../../crew/schema';
import type { AugmentSpec } from '../../ship/schema';
import { spendsMissile } from '../../ship/combat/charging';
import { byId } from '../store/catalogue';
import { ANY, type EventEffects, SECTORS_IN_A_VOYAGE, type Voyage, type VoyageSetup } from '../schema';
import { voyageStat, barsOf } from '../ship';

const PAY = { base: 15, perSector: 8, spreadPercent: 15 };
/** A crew that lives by its launchers knows where to look in a wreck. */
const MISSILES_PER_LAUNCHER = 2;
const GEAR_PERCENT = 22;

/** Rarer in later sectors. Relics are found only in derelicts. */
export function drawItem(items: Item[], sector: number, random: Random): Item {
  const rarity = RARITIES[Math.min(2, Math.floor((sector + random.between(0, 3)) / 3))];
  const alike = items.filter((item) => item.rarity === rarity);
  return random.pick(alike.length > 0 ? alike : items);
}

/** None that the ship has, and in the last sector none that works only on entering another. */
export function augmentsToFind({ ship, sector }: Voyage, { augments }: VoyageSetup): AugmentSpec[] {
  const needsNewSector = ({ modifiers, reactions, tunings }: AugmentSpec) =>
    !tunings && reactions.length === 0 && modifiers.every(({ stat }) => stat === 'fleet_decoy');
  return augments.filter(
    (augment) => !ship.augments.includes(augment.id) && !(sector === SECTORS_IN_A_VOYAGE && needsNewSector(augment)),
  );
}

/** The scrap for a win in this sector, before luck. */
export function usualPay({ sector }: Voyage, { difficulty }: VoyageSetup): number {
  return ((PAY.base + PAY.perSector * sector) * difficulty.payPercent) / 100;
}

/** Scrap and supplies, as a percentage of what a win usually pays. */
export function drawPay(voyage: Voyage, percent: number, setup: VoyageSetup, random: Random): EventEffects {
  const usual = usualPay(voyage, setup);
  const luck = 100 + random.between(-PAY.spreadPercent, PAY.spreadPercent) + voyageStat(voyage, 'scrap_bonus', setup);
  const isFull = percent >= 100;
  const launchers = voyage.ship.weapons.filter((id) => spendsMissile(byId(setup.weapons, id)));
  return {
    scrap: Math.round((usual * percent * luck) / 10_000),
    fuel: random.between(1, isFull ? 3 : 1),
    missiles: random.between(0, isFull ? 3 : 1) + (isFull ? MISSILES_PER_LAUNCHER * launchers.length : 0),
  };
}

export function drawGear(voyage: Voyage, setup: VoyageSetup, random: Random): EventEffects {
  if (!random.chance(voyageStat(voyage, 'gear_chance', setup, GEAR_PERCENT))) return {};
  const drone = barsOf(voyage.ship, 'drones') > 0 ? 'drone' : 'weapon';
  return { [random.pick(['weapon', 'weapon', drone, 'augment', 'item', 'item'])]: ANY };
}

import * as z from 'zod/mini';
import classic from '../../content/base/classic.json';
import { resolveShip } from '../../content/resolve/ship';
import { duelVeteran } from '../../sims/ship/ai/duellist';
import {
  hazardSpecSchema,
  rulesSchema,
  shipDesignSchema,
  type ShipSetup,
  weaponSpecSchema,
  speciesSchema,
} from '../../sims/ship/schema';
import type { OptionReader } from '../options';
import { type ShipRulebook, shipRulebook } from './ship-rulebook';

export const rulebook: ShipRulebook = { ...shipRulebook, veteran: duelVeteran, rulesVersion: 1, isFixed: true };

/** The duel brings its own weapons and species, so that no rebalancing elsewhere can move its exact figures. */
const classicSchema = z.strictObject({
  rules: rulesSchema,
  weapons: z.array(weaponSpecSchema),
  species: z.array(speciesSchema),
  hazard: hazardSpecSchema,
  player: shipDesignSchema,
  enemy: shipDesignSchema,
});

export function setUp(options: OptionReader): ShipSetup {
  const { rules, weapons, species, hazard, ...designs } = classicSchema.parse(classic);
  const armoury = { weapons, species, drones: [] };
  const enemy = resolveShip(designs.enemy, armoury, 'enemy');
  const seconds = options.number('enemyInterval', { least: 0.1, most: 600, fallback: 6 });
  // The enemy runs its gun on one bar, so the gun's charge is its interval.
  for (const weapon of enemy.weapons) weapon.charge = seconds;
  return { rules, player: resolveShip(designs.player, armoury, 'player'), enemy, captain: null, hazard };
}

import classic from '../content/base/classic.json';
import { type ShipSetup, shipSetupSchema } from '../sims/ship/schema';
import type { OptionReader } from './options';

export { shipRulebook as rulebook } from './ship-rulebook';

export function setUp(options: OptionReader): ShipSetup {
  const setup = shipSetupSchema.parse(classic);
  const seconds = options.number('enemyInterval', { least: 0.1, most: 600, fallback: 6 });
  // The enemy runs its gun on one bar, so the gun's charge is its interval.
  for (const weapon of setup.enemy.weapons) weapon.charge = seconds;
  return setup;
}

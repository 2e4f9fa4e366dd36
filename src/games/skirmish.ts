import { resolveShip } from '../content/resolve-ship';
import { SHIP_CONTENT } from '../content/ship-content';
import { HAZARDS, rulesSchema, type ShipSetup } from '../sims/ship/schema';
import type { OptionReader } from './options';

export { shipRulebook as rulebook } from './ship-rulebook';

export const SKIRMISH_DEFAULTS = { ship: 'wayfarer', enemy: 'cinder_corsair', hazard: 'none' } as const;

export function setUp(options: OptionReader): ShipSetup {
  const ship = options.entry('ship', SHIP_CONTENT.ships, SKIRMISH_DEFAULTS.ship);
  const enemy = options.entry('enemy', SHIP_CONTENT.enemies, SKIRMISH_DEFAULTS.enemy);
  return {
    rules: rulesSchema.parse({}),
    player: resolveShip(ship, SHIP_CONTENT, 'player'),
    enemy: resolveShip(enemy, SHIP_CONTENT, 'enemy'),
    captain: enemy.temperament,
    hazard: options.choice('hazard', HAZARDS, SKIRMISH_DEFAULTS.hazard),
  };
}

import type { Packs } from '../../content/packs/lists';
import { resolveEnemy } from '../../content/resolve/enemy';
import { resolveShip } from '../../content/resolve/ship';
import { shipContentWith } from '../../content/ship-content';
import { shipRote } from '../../sims/ship/ai/rote';
import { rulesSchema, type ShipSetup, shipSetupSchema } from '../../sims/ship/schema';
import type { OptionReader } from '../options';
import { shipRulebook } from './ship-rulebook';

export const rulebook: typeof shipRulebook = { ...shipRulebook, rote: shipRote, savedSetupSchema: shipSetupSchema };

export const SKIRMISH_DEFAULTS = { ship: 'wayfarer', enemy: 'cinder_corsair', hazard: 'none' } as const;

export function setUp(options: OptionReader, packs: Packs): ShipSetup {
  const content = shipContentWith(packs);
  const ship = options.entry('ship', content.ships, SKIRMISH_DEFAULTS.ship);
  const enemy = resolveEnemy(options.entry('enemy', content.enemies, SKIRMISH_DEFAULTS.enemy), content);
  return {
    rules: rulesSchema.parse({}),
    player: resolveShip(ship, content, 'player'),
    enemy: enemy.spec,
    captain: enemy.temperament,
    hazard: options.entry('hazard', content.hazards, SKIRMISH_DEFAULTS.hazard),
  };
}

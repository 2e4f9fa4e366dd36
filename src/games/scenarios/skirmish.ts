import type { Packs } from '../../content/packs/lists';
import { resolveEnemy } from '../../content/resolve/enemy';
import { resolveShip } from '../../content/resolve/ship';
import { shipContentWith } from '../../content/ship-content';
import { shipVeteran } from '../../sims/ship/ai/veteran';
import { shipRote } from '../../sims/ship/ai/rote';
import { rulesSchema, type ShipSetup, shipSetupSchema, type ShipSpec, type TraitSpec } from '../../sims/ship/schema';
import type { OptionReader } from '../options';
import { type ShipRulebook, shipRulebook } from './ship-rulebook';
import { InputError } from '../../content/input-error';
import { resolveTrait } from '../../content/resolve/trait';
import { withTrait } from '../../sims/ship/traits/give';

export const rulebook: ShipRulebook = {
  ...shipRulebook,
  veteran: shipVeteran,
  rote: shipRote,
  savedSetupSchema: shipSetupSchema,
};

export const SKIRMISH_DEFAULTS = { ship: 'wayfarer', enemy: 'cinder_corsair', hazard: 'none' } as const;

export function setUp(options: OptionReader, packs: Packs): ShipSetup {
  const content = shipContentWith(packs);
  const ship = options.entry('ship', content.ships, SKIRMISH_DEFAULTS.ship);
  const enemy = resolveEnemy(options.entry('enemy', content.enemies, SKIRMISH_DEFAULTS.enemy), content);
  const hazard = options.entry('hazard', content.hazards, SKIRMISH_DEFAULTS.hazard);
  const traits = options.entries('traits', content.traits).map((trait) => resolveTrait(trait, content));
  return {
    rules: rulesSchema.parse({}),
    player: resolveShip(ship, content, 'player'),
    enemy: traits.reduce(given, enemy.spec),
    captain: enemy.temperament,
    hazard,
  };
}

function given(ship: ShipSpec, trait: TraitSpec): ShipSpec {
  const spec = withTrait(ship, trait);
  if (typeof spec === 'string') throw new InputError(`the trait "${trait.id}" does not fit: the ${ship.name} ${spec}.`);
  return spec;
}

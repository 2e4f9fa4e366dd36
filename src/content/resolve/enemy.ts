import { memoised } from '../../kernel/memo';
import type { ShipScript, ShipSpec, TraitSpec } from '../../sims/ship/schema';
import type { Enemy } from '../../sims/voyage/schema';
import type { EnemyEntry } from '../enemy-schema';
import { type Armoury, resolveShip } from './ship';
import { withTraits } from '../../sims/ship/traits/give';

/** Parts the ship from what a voyage makes of it. The design is the same object each time, so it is checked once. */
const partsOf = memoised((entry: EnemyEntry) => {
  const { tier, temperament, sectors = [], fleet = false, traits = [], weaponPools, dronePools, ...rest } = entry;
  const { captain, ...design } = rest;
  const extras = {
    ...(weaponPools && { weaponPools }),
    ...(dronePools && { dronePools }),
    ...(captain && { captain: resolveCaptain(captain) }),
  };
  return { design, role: { tier, temperament, sectors, isFleet: fleet, traits, ...extras } };
});

export function resolveEnemy(entry: EnemyEntry, armoury: Armoury): Enemy {
  const { design, role } = partsOf(entry);
  return { spec: resolveShip(design, armoury, 'enemy'), ...role };
}

/** Its ship for a skirmish, with those of the traits that fit it. */
export function resolveEnemyShip(entry: EnemyEntry, traits: TraitSpec[], armoury: Armoury): ShipSpec {
  return withTraits(resolveEnemy(entry, armoury).spec, traits);
}

export function canTake(ship: ShipSpec, traits: TraitSpec[]): boolean {
  return (withTraits(ship, traits).traits?.length ?? 0) === traits.length;
}

function resolveCaptain({ lines, portrait: speaker, name, greeting, beaten }: NonNullable<EnemyEntry['captain']>) {
  const script: ShipScript = lines.map(({ line, seconds = 0, hull }, index) => ({
    id: `line_${index + 1}`,
    when: hull === undefined ? { kind: 'after_seconds', seconds } : { kind: 'enemy_hull', atMost: hull },
    then: { kind: 'say', speaker, name, line },
  }));
  return { name, speaker, greeting, beaten, script };
}

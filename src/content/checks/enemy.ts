// What an enemy names must exist, and what it may draw must be of use to it.
import { spendsMissile } from '../../sims/ship/combat/charging';
import type { EnemyEntry } from '../enemy-schema';
import { lookUp } from '../lookup';
import type { Lists } from '../packs/schema';
import { type Path, Problem } from '../reader/problem';

/** Throws a `Problem` whose path starts at the enemy. */
export function checkEnemy({ sectors = [], weaponPools = [], dronePools = [] }: EnemyEntry, content: Lists): void {
  sectors.forEach((id, index) => lookUp(content.sectors, id, 'sector', ['sectors', index]));
  weaponPools.forEach((pool, at) =>
    pool.forEach((id, index) => lookUp(content.weapons, id, 'weapon', ['weaponPools', at, index])),
  );
  dronePools.forEach((pool, at) =>
    pool.forEach((id, index) => lookUp(content.drones, id, 'drone', ['dronePools', at, index])),
  );
}

/** Throws a `Problem`, placed under `path`. */
export function checkEnemyUsed(enemy: Omit<EnemyEntry, 'tier'>, content: Lists, path: Path): void {
  const { weapons, weaponPools = [], missiles, dronePools, systems, captain, fleet } = enemy;
  const racks = [
    { ids: weapons, at: ['weapons'] },
    ...weaponPools.map((ids, index) => ({ ids, at: ['weaponPools', index] })),
  ];
  // A player can buy more.
  for (const { ids, at } of missiles === 0 ? racks : []) {
    const slot = ids.findIndex((id) => content.weapons.some((spec) => spec.id === id && spendsMissile(spec)));
    if (slot >= 0)
      throw new Problem([...path, ...at, slot], 'can never fire, since the ship has no "missiles". Give it some.');
  }
  if (dronePools && !systems.some(({ id }) => id === 'drones'))
    throw new Problem([...path, 'dronePools'], 'can never fly, since the ship has no "drones" system. Add it.');
  if (captain && fleet) throw new Problem([...path, 'fleet'], 'the fleet never sends a captain. Remove it.');
}

import { idFrom } from '../../kernel/fields';
import { itemAt } from '../../kernel/lists';
import { memoised } from '../../kernel/memo';
import type { DroneSpec, ShipDesign, ShipSpec, Side, WeaponSpec, Species } from '../../sims/ship/schema';
import { checkShip } from '../checks/ship';
import { lookUp } from '../lookup';

export interface Armoury {
  weapons: WeaponSpec[];
  drones: DroneSpec[];
  species: Species[];
}

/** A voyage resolves every enemy each time it is set up, and the check is most of that work. */
const checked = memoised(({ traits: _pool, ...design }: ShipDesign & { traits?: string[] }): ShipDesign => {
  checkShip(design);
  return design;
});

/** Checks a design and looks up its ids. An enemy's pool of traits is left behind: `withTrait` gives it one. */
export function resolveShip(entry: ShipDesign & { traits?: string[] }, armoury: Armoury, side: Side): ShipSpec {
  const design = checked(entry);
  const ids = crewIds(design, side);
  return {
    ...design,
    missiles: design.missiles ?? 0,
    weapons: design.weapons.map((id, slot) => lookUp(armoury.weapons, id, 'weapon', ['weapons', slot])),
    drones: design.drones.map((id, slot) => lookUp(armoury.drones, id, 'drone', ['drones', slot])),
    crew: design.crew.map(({ name, species, room }, index) => ({
      id: itemAt(ids, index),
      name,
      room,
      species: lookUp(armoury.species, species, 'species', ['crew', index, 'species']),
    })),
  };
}

/** The enemy's get a prefix, so that namesakes on the two ships can be told apart. */
function crewIds({ crew }: ShipDesign, side: Side): string[] {
  const ids: string[] = [];
  crew.forEach(({ name }, index) => {
    const own = idFrom(name, `crew_${index + 1}`);
    ids.push(idFrom(side === 'enemy' ? `enemy_${own}` : own, own, ids));
  });
  return ids;
}

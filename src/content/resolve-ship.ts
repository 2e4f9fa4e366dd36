import type { Species } from '../sims/crew/schema';
import type { DroneSpec, ShipDesign, ShipSpec, Side, WeaponSpec } from '../sims/ship/schema';
import { checkShip, crewId } from './check-ship';
import { lookUp } from './lookup';

export interface Armoury {
  weapons: WeaponSpec[];
  drones: DroneSpec[];
  species: Species[];
}

/** Checks a design and looks up its ids. The enemy's crew get a prefix, so that no two people in a fight share an id. */
export function resolveShip(design: ShipDesign, armoury: Armoury, side: Side): ShipSpec {
  checkShip(design);
  return {
    ...design,
    weapons: design.weapons.map((id, slot) => lookUp(armoury.weapons, id, 'weapon', ['weapons', slot])),
    drones: design.drones.map((id, slot) => lookUp(armoury.drones, id, 'drone', ['drones', slot])),
    crew: design.crew.map(({ name, species, room }, index) => ({
      id: side === 'enemy' ? `enemy_${crewId(name, index)}` : crewId(name, index),
      name,
      room,
      species: lookUp(armoury.species, species, 'species', ['crew', index, 'species']),
    })),
  };
}

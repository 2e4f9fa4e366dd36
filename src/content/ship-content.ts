import { speciesSchema } from '../sims/crew/schema';
import {
  augmentSpecSchema,
  droneSpecSchema,
  enemyDesignSchema,
  shipDesignSchema,
  weaponSpecSchema,
} from '../sims/ship/schema';
import augments from './base/augments.json';
import drones from './base/drones.json';
import enemies from './base/enemies.json';
import ships from './base/ships.json';
import species from './base/species.json';
import weapons from './base/weapons.json';
import { type Packs, shelf } from './packs/shelf';

const shipsWith = shelf(shipDesignSchema, ships, (lists) => lists.ships);
const enemiesWith = shelf(enemyDesignSchema, enemies, (lists) => lists.enemies);
const weaponsWith = shelf(weaponSpecSchema, weapons, (lists) => lists.weapons);
const dronesWith = shelf(droneSpecSchema, drones, (lists) => lists.drones);
const augmentsWith = shelf(augmentSpecSchema, augments, (lists) => lists.augments);
const speciesWith = shelf(speciesSchema, species, (lists) => lists.species);

export function shipContentWith(packs: Packs) {
  return {
    ships: shipsWith(packs),
    enemies: enemiesWith(packs),
    weapons: weaponsWith(packs),
    drones: dronesWith(packs),
    augments: augmentsWith(packs),
    species: speciesWith(packs),
  };
}

/** With no packs. */
export const SHIP_CONTENT = shipContentWith([]);

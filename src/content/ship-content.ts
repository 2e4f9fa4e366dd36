import { speciesSchema } from '../sims/crew/schema';
import {
  augmentSpecSchema,
  droneSpecSchema,
  enemyDesignSchema,
  shipDesignSchema,
  weaponSpecSchema,
} from '../sims/ship/schema';
import augments from './base/ships/augments.json';
import drones from './base/ships/drones.json';
import enemies from './base/ships/enemies.json';
import ships from './base/ships/ships.json';
import species from './base/ships/species.json';
import weapons from './base/ships/weapons.json';
import { type Packs, contentList } from './packs/lists';

const shipsWith = contentList(shipDesignSchema, ships, (lists) => lists.ships);
const enemiesWith = contentList(enemyDesignSchema, enemies, (lists) => lists.enemies);
const weaponsWith = contentList(weaponSpecSchema, weapons, (lists) => lists.weapons);
const dronesWith = contentList(droneSpecSchema, drones, (lists) => lists.drones);
const augmentsWith = contentList(augmentSpecSchema, augments, (lists) => lists.augments);
const speciesWith = contentList(speciesSchema, species, (lists) => lists.species);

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

import * as z from 'zod/mini';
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

export const SHIP_CONTENT = {
  ships: z.array(shipDesignSchema).parse(ships),
  enemies: z.array(enemyDesignSchema).parse(enemies),
  weapons: z.array(weaponSpecSchema).parse(weapons),
  drones: z.array(droneSpecSchema).parse(drones),
  augments: z.array(augmentSpecSchema).parse(augments),
  species: z.array(speciesSchema).parse(species),
};

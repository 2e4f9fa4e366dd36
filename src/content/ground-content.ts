import * as z from 'zod/mini';
import { abilitySchema, itemSchema } from '../sims/crew/schema';
import { type Fighter, type Monster, monsterDesignSchema, unitDesignSchema } from '../sims/tactics/schema';
import abilities from './base/abilities.json';
import items from './base/items.json';
import monsters from './base/monsters.json';
import party from './base/party.json';
import { type Catalogue, resolveFighter } from './resolve-fighter';

export const CATALOGUE: Catalogue = {
  items: z.array(itemSchema).parse(items),
  abilities: z.array(abilitySchema).parse(abilities),
  monsters: z.array(monsterDesignSchema).parse(monsters),
};

export const MONSTERS: Monster[] = CATALOGUE.monsters.map(({ threat, depth, ...design }, index) => ({
  ...resolveFighter(design, CATALOGUE, [index]),
  threat,
  depth,
}));

/** The four who go aboard in quick play. */
export const PARTY: Fighter[] = z
  .array(unitDesignSchema)
  .parse(party)
  .map((design, index) => resolveFighter(design, CATALOGUE, [index]));

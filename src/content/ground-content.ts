import * as z from 'zod/mini';
import { abilitySchema, itemSchema } from '../sims/crew/schema';
import { type Fighter, type Monster, monsterDesignSchema, unitDesignSchema } from '../sims/battle/schema';
import abilities from './base/battle/abilities.json';
import items from './base/battle/items.json';
import monsters from './base/battle/monsters.json';
import party from './base/battle/party.json';
import { type Packs, contentList } from './packs/lists';
import { type Catalogue, resolveFighter } from './resolve/fighter';

const itemsWith = contentList(itemSchema, items, (lists) => lists.items);
const abilitiesWith = contentList(abilitySchema, abilities, (lists) => lists.abilities);
const monstersWith = contentList(monsterDesignSchema, monsters, (lists) => lists.monsters);
const PARTY_DESIGNS = z.array(unitDesignSchema).parse(party);

export function catalogueWith(packs: Packs): Catalogue {
  return { items: itemsWith(packs), abilities: abilitiesWith(packs), monsters: monstersWith(packs) };
}

export function monstersFrom(catalogue: Catalogue): Monster[] {
  return catalogue.monsters.map(({ threat, depth, ...design }, index) => ({
    ...resolveFighter(design, catalogue, [index]),
    threat,
    depth,
  }));
}

/** The four who go aboard in quick play. */
export function partyFrom(catalogue: Catalogue): Fighter[] {
  return PARTY_DESIGNS.map((design, index) => resolveFighter(design, catalogue, [index]));
}

// With no packs.
export const CATALOGUE = catalogueWith([]);
export const MONSTERS = monstersFrom(CATALOGUE);
export const PARTY = partyFrom(CATALOGUE);

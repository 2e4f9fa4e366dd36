// A voyage's or the prologue's state holds the setup of the ship fight under way, as version 1 wrote it.
import { migrateAugment, migrateSpecies, oldAugmentSchema, oldSpeciesSchema } from '../../content/packs/version-1';
import { isObject } from '../../content/reader/conform';
import { SHIP_CONTENT } from '../../content/ship-content';

/** A reviver for `JSON.parse`. What is damaged is left as it is, for the reader to report. */
export function withTodaysFight(key: string, value: unknown): unknown {
  return key === 'setup' && isObject(value) && 'captain' in value ? JSON.parse(JSON.stringify(value), revise) : value;
}

function revise(key: string, value: unknown): unknown {
  if (key === 'hazard') return SHIP_CONTENT.hazards.find(({ id }) => id === value) ?? value;
  if (!isObject(value)) return value;
  const species = key === 'species' && oldSpeciesSchema.safeParse(value).data;
  if (species) return migrateSpecies(species);
  const augment = 'effect' in value && oldAugmentSchema.safeParse(value).data;
  return augment ? migrateAugment(augment) : value;
}

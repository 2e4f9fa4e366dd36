import { ruleWords } from '../sims/ship/modifiers/words';
import {
  augmentDesignSchema,
  type AugmentSpec,
  droneSpecSchema,
  hazardDesignSchema,
  type HazardSpec,
  perkSchema,
  shipDesignSchema,
  weaponSpecSchema,
  speciesSchema,
  traitDesignSchema,
} from '../sims/ship/schema';
import augments from './base/ships/augments.json';
import drones from './base/ships/drones.json';
import hazards from './base/ships/hazards.json';
import perks from './base/ships/perks.json';
import ships from './base/ships/ships.json';
import species from './base/ships/species.json';
import traits from './base/ships/traits.json';
import weapons from './base/ships/weapons.json';
import { enemiesWith } from './enemy-content';
import { type Packs, contentList } from './packs/lists';

const shipsWith = contentList(shipDesignSchema, ships, (lists) => lists.ships);
const weaponsWith = contentList(weaponSpecSchema, weapons, (lists) => lists.weapons);
const dronesWith = contentList(droneSpecSchema, drones, (lists) => lists.drones);
const augmentsWith = contentList(augmentDesignSchema, augments, (lists) => lists.augments);
const hazardsWith = contentList(hazardDesignSchema, hazards, (lists) => lists.hazards);
const perksWith = contentList(perkSchema, perks, (lists) => lists.perks);
const speciesWith = contentList(speciesSchema, species, (lists) => lists.species);
const traitsWith = contentList(traitDesignSchema, traits, (lists) => lists.traits);

export function shipContentWith(packs: Packs) {
  return {
    ships: shipsWith(packs),
    enemies: enemiesWith(packs),
    weapons: weaponsWith(packs),
    drones: dronesWith(packs),
    augments: augmentsWith(packs).map(describedAugment),
    hazards: hazardsWith(packs).map(describedHazard),
    species: speciesWith(packs),
    perks: perksWith(packs),
    traits: traitsWith(packs),
  };
}

/** Its own words, and then each of its rules that they do not already say. */
function describedAugment(augment: AugmentSpec): AugmentSpec {
  const unsaid = ruleWords(augment).filter((words) => !augment.description.includes(words));
  return { ...augment, description: [augment.description, ...unsaid].join(' ').trim() };
}

/** Its own words or, if it has none, its rules. */
function describedHazard(hazard: HazardSpec): HazardSpec {
  const clock = hazard.strikes ? [`It strikes every ${[...new Set(hazard.strikes.seconds)].join(' to ')} s.`] : [];
  return { ...hazard, description: hazard.description || [...clock, ...ruleWords(hazard)].join(' ') };
}

/** With no packs. */
export const SHIP_CONTENT = shipContentWith([]);

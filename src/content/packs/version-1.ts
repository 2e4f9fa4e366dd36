// Version 1 of packs: an augment had one `effect`, a species had four fields of its own, and no pack had hazards.
import * as z from 'zod/mini';
import { numberBetween, proseSchema, wholeBetween } from '../../kernel/fields';
import type { Modifier } from '../../sims/ship/modifiers/modifier';
import { type AugmentSpec, augmentSpecSchema, type Species, speciesSchema } from '../../sims/ship/schema';
import { matchName } from '../nearest';
import { listOf, packSchema } from './schema';

const EFFECTS = [
  'precharge',
  'weapon_speed',
  'shield_speed',
  'fire_suppression',
  'plating',
  'missile_saver',
  'scrap_bonus',
  'fuel_saver',
  'long_scan',
  'fleet_decoy',
  'hull_patch',
] as const;
const HAZARDS = ['none', 'asteroid_field', 'solar_flare', 'nebula', 'ion_storm'];

export const oldAugmentSchema = z.extend(z.omit(augmentSpecSchema, { modifiers: true, reactions: true }), {
  description: proseSchema,
  effect: z.enum(EFFECTS),
  amount: wholeBetween(1, 100),
});

export const oldSpeciesSchema = z.extend(z.omit(speciesSchema, { ability: true, modifiers: true }), {
  handiness: z._default(numberBetween(0.1, 5), 1),
  learning: z._default(numberBetween(0.1, 5), 1),
  fireproof: z._default(z.boolean(), false),
  breathes: z._default(z.boolean(), true),
});

/** A version 1 pack is read with this, so that its mistakes are told in its own terms. */
export const oldPackSchema = z.extend(z.omit(packSchema, { hazards: true, traits: true, perks: true }), {
  version: z.literal(1),
  augments: listOf(oldAugmentSchema),
  species: listOf(oldSpeciesSchema),
});

export function migratePack(old: z.infer<typeof oldPackSchema>): z.infer<typeof packSchema> {
  const [augments, species] = [old.augments.map(migrateAugment), old.species.map(migrateSpecies)];
  const pack = { ...old, version: 2 as const, augments, species, hazards: [], traits: [], perks: [] };
  // A hazard was a keyword, so "ion-storm" and "IonStorm" named one too.
  const hazardId = (typed: string) => matchName(typed, HAZARDS) ?? typed;
  for (const sector of pack.sectors) sector.hazards = sector.hazards.map(hazardId);
  for (const scenario of pack.scenarios) if (scenario.kind === 'skirmish') scenario.hazard = hazardId(scenario.hazard);
  for (const { then } of pack.events.flatMap(({ choices }) => choices).flatMap(({ results }) => results))
    if (then?.kind === 'ship' && then.hazard) then.hazard = hazardId(then.hazard);
  return pack;
}

export function migrateAugment({ effect, amount, ...rest }: z.infer<typeof oldAugmentSchema>): AugmentSpec {
  return { ...rest, modifiers: [{ stat: effect, add: amount }], reactions: [] };
}

export function migrateSpecies(old: z.infer<typeof oldSpeciesSchema>): Species {
  const { handiness, learning, fireproof, breathes, ...rest } = old;
  const modifiers: Modifier[] = [
    { stat: 'repair_speed', times: handiness },
    { stat: 'learning_speed', times: learning },
    { stat: 'fire_damage', times: fireproof ? 0 : 1 },
    { stat: 'suffocation', times: breathes ? 1 : 0 },
  ];
  return { ...rest, modifiers: modifiers.filter(({ times }) => times !== 1) };
}

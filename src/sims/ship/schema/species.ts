import * as z from 'zod/mini';
import { colourSchema } from '../../../kernel/fields';
import { abilitySchema, statsSchema } from '../../crew/schema';
import { crewAbilitySchema } from '../modifiers/crew-ability';
import { modifiersSchema } from '../modifiers/modifier';
import { named } from './fields';

export const SPECIES_BODIES = ['human', 'stone', 'insect', 'machine', 'wisp'] as const;

export const speciesSchema = z.strictObject({
  ...named,
  stats: statsSchema,
  /** They count aboard a ship, in a fight. */
  modifiers: modifiersSchema('crew'),
  ability: z.optional(crewAbilitySchema),
  /** What they can do on the grid, in a boarding action on their own ship. */
  deckAbility: z.optional(abilitySchema),
  /** How the screen draws them. */
  body: z.enum(SPECIES_BODIES),
  skin: colourSchema,
});
export type Species = z.infer<typeof speciesSchema>;

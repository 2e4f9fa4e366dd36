import * as z from 'zod/mini';
import { proseSchema, wholeBetween } from '../../../kernel/fields';
import { modifiersSchema } from '../modifiers/modifier';
import { reactionsSchema } from '../modifiers/ship-reaction';
import { tuningsSchema } from '../modifiers/tuning';
import { named, rarity } from './fields';

export const BUILDS = ['missiles', 'beams', 'ions', 'drones', 'boarding', 'lasers'] as const;
export type Build = (typeof BUILDS)[number];

/** With the words for its rules added to its description, which may then be longer than one that is typed. */
export const augmentSpecSchema = z.strictObject({
  ...named,
  description: z.string(),
  rarity,
  price: wholeBetween(1, 999),
  modifiers: modifiersSchema('ship', 'crew', 'voyage'),
  reactions: reactionsSchema,
  tunings: tuningsSchema,
  /** The ways of fighting that it is for. With none it suits any ship. No rule reads it. */
  suits: z.optional(z.array(z.enum(BUILDS)).check(z.maxLength(BUILDS.length))),
});
export type AugmentSpec = z.infer<typeof augmentSpecSchema>;

/** As it is typed: the description may be left out. */
export const augmentDesignSchema = z.extend(augmentSpecSchema, { description: z._default(proseSchema, '') });

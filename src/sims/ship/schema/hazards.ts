import * as z from 'zod/mini';
import { numberBetween, proseSchema } from '../../../kernel/fields';
import { modifiersSchema } from '../modifiers/modifier';
import { reactionsSchema } from '../modifiers/ship-reaction';
import { named } from './fields';

/** The skies that the screen can draw. No rule reads one. */
const HAZARD_LOOKS = ['none', 'asteroid_field', 'solar_flare', 'nebula', 'ion_storm'] as const;
export type HazardLook = (typeof HAZARD_LOOKS)[number];

/** The id of open space. */
export const NO_HAZARD = 'none';
export const FLARE_WARNING_SECONDS = 5;

const gapSchema = numberBetween(1, 600);
const strikesSchema = z
  .strictObject({
    /** The shortest and the longest wait for the next. */
    seconds: z.tuple([gapSchema, gapSchema]),
    /** A flare is announced before it comes. */
    flare: z._default(z.boolean(), false),
  })
  .check(
    z.refine(({ seconds }) => seconds[0] <= seconds[1], 'must give the shorter wait first'),
    z.refine(
      ({ seconds, flare }) => !flare || seconds[0] >= FLARE_WARNING_SECONDS + 1,
      `must wait at least ${FLARE_WARNING_SECONDS + 1} seconds, to leave time for a flare's warning`,
    ),
  );

/** It acts on both ships alike. */
export const hazardSpecSchema = z.strictObject({
  ...named,
  description: z.string(),
  look: z.enum(HAZARD_LOOKS),
  strikes: z.optional(strikesSchema),
  modifiers: modifiersSchema('ship', 'crew'),
  reactions: reactionsSchema,
});
export type HazardSpec = z.infer<typeof hazardSpecSchema>;

/** As it is typed: the description may be left out. */
export const hazardDesignSchema = z.extend(hazardSpecSchema, { description: z._default(proseSchema, '') });

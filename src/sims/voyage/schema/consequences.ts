// What a choice in an event does to the end of the voyage.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import { systemIdSchema } from '../../ship/schema';

const personSchema = z.strictObject({ name: nameSchema, species: idSchema });

const lastFightSchema = z.strictObject({
  /** Told before the first phase. */
  text: proseSchema,
  /** The first surge of each phase does not come. */
  holdsSurge: z.optional(z.literal(true)),
  /** This system of the flagship starts each phase with bars broken. */
  weakRoom: z.optional(systemIdSchema),
  /** Added to the flagship's, in each phase. */
  hull: z.optional(wholeBetween(-6, 6)),
  /** Joins the flagship's crew. */
  enemy: z.optional(personSchema),
  /** Joins the player's crew. */
  ally: z.optional(personSchema),
  /** So many of the flagship's crew leave their posts. */
  deserters: z.optional(wholeBetween(1, 2)),
  /** Hull mended, and missiles handed over, before each phase. */
  repairs: z.optional(wholeBetween(1, 5)),
  missiles: z.optional(wholeBetween(1, 5)),
});

export type LastFight = z.infer<typeof lastFightSchema>;
export type Person = z.infer<typeof personSchema>;

export const consequenceSchema = z.strictObject({
  /** It holds once a result of this event has set the flag. */
  flag: idSchema,
  /** A heading, such as "You mended the pie boat". */
  deed: nameSchema,
  epilogue: z.optional(proseSchema),
  lastFight: z.optional(lastFightSchema),
});
export type Consequence = z.infer<typeof consequenceSchema>;

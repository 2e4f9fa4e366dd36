import * as z from 'zod/mini';
import { countSchema, idSchema, nameSchema } from '../../../kernel/fields';

export const TEAMS_IN_A_SEASON = 8;

/** What a win with one of the crew on the ice pays. */
export type GuestPrize = 'perk' | 'recruit' | 'augment';

const backingSchema = z.strictObject({
  team: idSchema,
  against: idSchema,
  won: z.boolean(),
  /** By name too, since they may not outlive the season. */
  guest: z.optional(z.strictObject({ id: idSchema, name: nameSchema })),
});
export type Backing = z.infer<typeof backingSchema>;

export const seasonSchema = z.strictObject({
  /** Their order fixes who meets whom in each round. */
  teams: z.array(idSchema).check(z.length(TEAMS_IN_A_SEASON)),
  results: z.array(z.strictObject({ round: countSchema, winner: idSchema, loser: idSchema })),
  /** Each match in which the player backed a side, in order. */
  backed: z.array(backingSchema),
});
export type Season = z.infer<typeof seasonSchema>;

// An enemy as it is typed: a design, and what a voyage makes of it.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema, wholeBetween } from '../kernel/fields';
import { enemyDesignSchema } from '../sims/ship/schema';

/** The faces that the screen can draw. No rule reads one. */
const PORTRAITS = [
  'reeve',
  'quarrier',
  'magistrate',
  'oracle',
  'foreman',
  'relic',
  'duchess',
  'inspector',
  'keeper',
  'ringmaster',
  'abbess',
  'surgeon',
  'whaler',
  'corrector',
] as const;
export type CaptainPortrait = (typeof PORTRAITS)[number];

const poolSchema = z.array(idSchema).check(z.minLength(1));
const rackSchema = z.optional(z.array(poolSchema).check(z.minLength(1), z.maxLength(4)));

const captainSchema = z.strictObject({
  name: nameSchema,
  portrait: z.enum(PORTRAITS),
  /** Said before the fight. */
  greeting: proseSchema,
  /** Each is said once in the fight, after so many seconds or when the hull is down to so much. */
  lines: z._default(
    z
      .array(
        z
          .strictObject({
            line: proseSchema,
            seconds: z.optional(wholeBetween(0, 3600)),
            hull: z.optional(wholeBetween(1, 99)),
          })
          .check(
            z.refine(
              ({ seconds, hull }) => (seconds === undefined) !== (hull === undefined),
              'needs either "seconds" or "hull"',
            ),
          ),
      )
      .check(z.maxLength(20)),
    [],
  ),
  /** Told with the reward, however they were beaten. */
  beaten: proseSchema,
});

export const enemyEntrySchema = z.extend(enemyDesignSchema, {
  /** The sectors that it belongs to. With none it can be met in any. */
  sectors: z.optional(z.array(idSchema)),
  /** The fleet sends it after a ship that it has caught. */
  fleet: z.optional(z.boolean()),
  /** What a voyage draws from, in place of its own `weapons` and `drones`. */
  weaponPools: rackSchema,
  dronePools: rackSchema,
  captain: z.optional(captainSchema),
});
export type EnemyEntry = z.infer<typeof enemyEntrySchema>;

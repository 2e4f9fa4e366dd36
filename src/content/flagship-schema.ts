// A flagship as it is typed: the ship that ends a voyage, fought once for each of its phases.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema } from '../kernel/fields';
import { enemyDesignSchema, gunRoomsSchema, shipScriptSchema } from '../sims/ship/schema';

const phaseSchema = z.strictObject({
  title: nameSchema,
  /** Read before the fight. It says which defence will be tested. */
  briefing: proseSchema,
  design: z.extend(z.omit(enemyDesignSchema, { tier: true, traits: true }), { gunRooms: gunRoomsSchema }),
  script: shipScriptSchema,
});

export const flagshipEntrySchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** Told as the voyage begins. It says what to build against it. */
  description: proseSchema,
  /** The closing words of a voyage that beats it. */
  victory: proseSchema,
  phases: z.array(phaseSchema).check(z.minLength(2), z.maxLength(4)),
});
export type FlagshipEntry = z.infer<typeof flagshipEntrySchema>;

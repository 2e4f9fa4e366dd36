// A tuning changes the figures of a ship's weapons or drones before a fight, so every rule and readout sees the new ones.
import * as z from 'zod/mini';
import { wholeBetween } from '../../../kernel/fields';
import { WEAPON_CLASSES } from '../schema/weapon-classes';

const MOST_TUNINGS = 4;

const tuningSchema = z
  .strictObject({
    of: z.enum([...WEAPON_CLASSES, 'drone']),
    shots: z.optional(wholeBetween(1, 3)),
    damage: z.optional(wholeBetween(1, 3)),
    pierce: z.optional(wholeBetween(1, 4)),
    crewDamage: z.optional(wholeBetween(1, 100)),
    firePercent: z.optional(wholeBetween(1, 100)),
    breachPercent: z.optional(wholeBetween(1, 100)),
    draw: z.optional(wholeBetween(-3, 3)),
    timePercent: z.optional(wholeBetween(-75, 200)),
  })
  .check(
    z.refine(
      ({ of: _of, ...changes }) => Object.values(changes).some(Boolean),
      'needs a figure to change, such as "shots"',
    ),
  );
export type Tuning = z.infer<typeof tuningSchema>;

export const tuningsSchema = z.optional(z.array(tuningSchema).check(z.maxLength(MOST_TUNINGS)));

// An enemy's trait: modifiers and reactions that live in one of its rooms.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import { modifiersSchema } from '../modifiers/modifier';
import { reactionsSchema } from '../modifiers/ship-reaction';
import { threatsSchema } from '../modifiers/threat';
import { SYSTEM_IDS } from '../systems/list';

export const MOST_TRAITS = 2;

/** The badges that the screen can draw. No rule reads one. */
const TRAIT_LOOKS = [
  'pennant',
  'armour',
  'guns',
  'cannon',
  'swarm',
  'hangar',
  'prow',
  'dish',
  'parcel',
  'blades',
  'eye',
  'vase',
  'burst',
] as const;
export type TraitLook = (typeof TRAIT_LOOKS)[number];

const systemIdSchema = z.enum(SYSTEM_IDS);

/** A design names its drones by id, and a spec holds them whole. */
export function traitSchemaWith<Drone extends z.ZodMiniType>(drone: Drone) {
  return z.strictObject({
    id: idSchema,
    name: nameSchema,
    description: proseSchema,
    /** What the player can do about it. */
    advice: proseSchema,
    look: z._default(z.enum(TRAIT_LOOKS), 'pennant'),
    /** A system's room, or any hold. */
    home: z.enum([...SYSTEM_IDS, 'hold']),
    /** The room that a good gunner goes for. */
    weakSpot: z.optional(z.enum([...SYSTEM_IDS, 'home'])),
    /** Its hold is a second room for this system. */
    shares: z.optional(systemIdSchema),
    /** Paid on a voyage, for a win. If it must be `whole`, a wreck pays none of it. */
    prize: z.optional(z.strictObject({ scrap: wholeBetween(1, 200), whole: z._default(z.boolean(), false) })),
    /** What a ship must have already. */
    needs: z.optional(
      z.strictObject({ systems: z.optional(z.array(systemIdSchema)), weapons: z.optional(wholeBetween(1, 4)) }),
    ),
    /** What the ship is given. */
    fits: z.optional(
      z.strictObject({
        /** At least these bars, with their power. A system that the ship lacks takes a hold. */
        systems: z.optional(z.array(z.strictObject({ id: systemIdSchema, bars: wholeBetween(1, 8) }))),
        /** In place of its own: the first, and as many more as its Weapons has the bars for. */
        drones: z.optional(z.array(drone).check(z.minLength(1), z.maxLength(3))),
        /** It keeps only this many, from the first. */
        weapons: z.optional(wholeBetween(0, 3)),
        /** At least this many are posted in the trait's room. With `none`, it has no crew at all. */
        crew: z.optional(z.union([z.literal('none'), wholeBetween(1, 4)])),
      }),
    ),
    modifiers: modifiersSchema('ship', 'crew'),
    reactions: reactionsSchema,
    threats: threatsSchema,
  });
}

import * as z from 'zod/mini';
import { nameSchema, wholeBetween } from '../../../kernel/fields';
import { modifiersSchema } from '../modifiers/modifier';
import { WEAPON_CLASSES } from './weapon-classes';

/** What is built into a player's ship. It takes no slot, and cannot be sold or broken. */
export const quirkSchema = z.strictObject({
  name: nameSchema,
  modifiers: modifiersSchema('ship', 'crew', 'voyage'),
  /** The most crew on a voyage, if fewer than usual. */
  berths: z.optional(wholeBetween(1, 8)),
  /** The only classes of weapon that a voyage can add to its slots. */
  mounts: z.optional(z.array(z.enum(WEAPON_CLASSES)).check(z.minLength(1))),
});

// The fields that several kinds of content share.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema } from '../../../kernel/fields';
import { SYSTEM_IDS } from '../systems/list';

export const systemIdSchema = z.enum(SYSTEM_IDS);

export const bySystemSchema = z.partialRecord(systemIdSchema, z.number());
export type BySystem = z.infer<typeof bySystemSchema>;

export const named = { id: idSchema, name: nameSchema, description: proseSchema };

/** How often stores and rewards offer a thing. Left out, it is common. */
export const rarity = z.optional(z.enum(['common', 'uncommon', 'rare']));
export type GearRarity = NonNullable<z.infer<typeof rarity>>;

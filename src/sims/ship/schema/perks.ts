// A perk: something that one crew member has learnt. A voyage offers them.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import { damageTypesSchema, ICONS, STATS } from '../../crew/schema';
import { modifiersSchema } from '../modifiers/modifier';

export const perkSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  description: z._default(proseSchema, ''),
  icon: z._default(z.enum(ICONS), 'banner'),
  /** They count aboard a ship, in a fight. */
  modifiers: modifiersSchema('crew'),
  /** These go on the sheet, so they count on the grid too. */
  stats: z._default(z.partialRecord(z.enum(STATS), wholeBetween(1, 100)), () => ({})),
  resists: damageTypesSchema,
});
export type Perk = z.infer<typeof perkSchema>;

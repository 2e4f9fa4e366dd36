// A change to the rules that comes with a sector, a rank or the day.
import * as z from 'zod/mini';
import { idSchema, nameSchema } from '../../../kernel/fields';
import { modifiersSchema } from '../../ship/modifiers/modifier';
import { reactionsSchema } from '../../ship/modifiers/ship-reaction';

const inFights = z.optional(z.strictObject({ modifiers: modifiersSchema('ship', 'crew'), reactions: reactionsSchema }));

export const ruleChangeSchema = z.strictObject({
  name: nameSchema,
  modifiers: modifiersSchema('voyage'),
  /** In a ship fight: for each ship, for the player's, and for the other. */
  both: inFights,
  player: inFights,
  enemy: inFights,
});
export type RuleChange = z.infer<typeof ruleChangeSchema>;

export const namedRuleChangeSchema = z.extend(ruleChangeSchema, { id: idSchema });

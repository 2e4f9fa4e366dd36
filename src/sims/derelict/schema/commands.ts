import * as z from 'zod/mini';
import { idSchema } from '../../../kernel/fields';
import { type BattleCommand, battleCommandSchemas } from '../../battle/schema';

export const slotSchema = z.enum(['weapon', 'armor']);

export const derelictCommandSchema = z.discriminatedUnion('kind', [
  /** It sets off at the next step. */
  z.strictObject({ kind: z.literal('go'), room: idSchema }),
  z.strictObject({ kind: z.literal('recall') }),
  z.strictObject({ kind: z.literal('set_threshold'), value: z.number() }),
  /** The item comes from their own pack, else the team's, else anyone else's. */
  z.strictObject({ kind: z.literal('equip'), unit: idSchema, item: idSchema }),
  z.strictObject({ kind: z.literal('drink'), unit: idSchema, item: idSchema }),
  /** The team leaves a locked slot alone, whatever it finds. */
  z.strictObject({ kind: z.literal('lock'), unit: idSchema, slot: slotSchema, locked: z.boolean() }),
  /** Answers the room's choice. */
  z.strictObject({ kind: z.literal('choose_option'), option: idSchema }),
  /** Each opens the sealed door to a room. */
  z.strictObject({ kind: z.literal('cut_door'), room: idSchema }),
  z.strictObject({ kind: z.literal('hack_door'), room: idSchema }),
  z.strictObject({ kind: z.literal('scout') }),
  z.strictObject({ kind: z.literal('teleport_out') }),
  ...battleCommandSchemas,
]);
export type DerelictCommand = z.infer<typeof derelictCommandSchema>;
export type CommandOf<Kind> = Extract<Exclude<DerelictCommand, BattleCommand>, { kind: Kind }>;

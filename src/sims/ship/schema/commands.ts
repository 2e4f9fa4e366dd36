import * as z from 'zod/mini';
import { idSchema } from '../../../kernel/fields';
import { systemIdSchema } from './fields';
import { PRESETS } from './ships';
import type { SystemCommands } from './added';

/** What a preset can be tied to. If several come at once, the last in this list wins. */
export const MOMENTS = ['all_clear', 'weapons_full', 'shields_down', 'volley_incoming'] as const;
export type Moment = (typeof MOMENTS)[number];

export function command<Kind extends string, Shape extends z.core.$ZodLooseShape>(kind: Kind, shape: Shape) {
  return z.strictObject({ kind: z.literal(kind), ...shape });
}

/** Counts from 0. */
export const slotSchema = z.number();
const preset = z.enum(PRESETS);

/** Those that belong to no one system. */
export const GENERAL_COMMANDS = [
  command('power', { system: systemIdSchema, level: z.number() }),
  command('preset', { preset }),
  command('save_preset', { preset }),
  command('tie_preset', { preset, moment: z.nullable(z.enum(MOMENTS)) }),

  /** The room is on whichever ship they are aboard. */
  command('move_crew', { crew: idSchema, room: idSchema }),
  command('use_ability', { crew: idSchema }),
  /** Everyone aboard, unless one is named. */
  command('to_stations', { crew: z.optional(idSchema) }),
  command('save_stations', {}),
  command('standing_order', { on: z.boolean() }),

  command('jump', {}),
  command('answer_surrender', { accept: z.boolean() }),
] as const;

export type SystemCommandSchema = SystemCommands[keyof SystemCommands][number];
export type ShipCommand = z.infer<(typeof GENERAL_COMMANDS)[number] | SystemCommandSchema>;
export type CommandOf<Kind> = Extract<ShipCommand, { kind: Kind }>;

import * as z from 'zod/mini';
import { idSchema } from '../../../kernel/fields';
import { PRESETS, systemIdSchema } from './content';

/** What a preset can be tied to. If several come at once, the last in this list wins. */
export const MOMENTS = ['all_clear', 'weapons_full', 'shields_down', 'volley_incoming'] as const;
export type Moment = (typeof MOMENTS)[number];

function command<Kind extends string, Shape extends z.core.$ZodLooseShape>(kind: Kind, shape: Shape) {
  return z.strictObject({ kind: z.literal(kind), ...shape });
}

/** Counts from 0. */
const slot = z.number();
const preset = z.enum(PRESETS);

export const shipCommandSchema = z.discriminatedUnion('kind', [
  command('power', { system: systemIdSchema, level: z.number() }),
  command('preset', { preset }),
  command('save_preset', { preset }),
  command('tie_preset', { preset, moment: z.nullable(z.enum(MOMENTS)) }),

  command('target', { slot, room: z.nullable(idSchema) }),
  command('hold', { slot, hold: z.boolean() }),
  command('arm', { slot, armed: z.boolean() }),
  command('volley', {}),
  command('drone', { slot, on: z.boolean() }),

  /** The room is on whichever ship they are aboard. */
  command('move_crew', { crew: idSchema, room: idSchema }),
  command('to_stations', {}),
  command('save_stations', {}),
  command('standing_order', { on: z.boolean() }),

  command('door', { door: slot, open: z.boolean() }),
  /** Opening leaves the airlocks shut. */
  command('all_doors', { open: z.boolean() }),
  /** Opens the shortest way from the room to space. */
  command('vent', { room: idSchema }),

  command('teleport', { room: idSchema }),
  command('recall_boarders', {}),
  command('cloak', {}),
  command('hack', { system: systemIdSchema }),
  command('jump', {}),
  command('answer_surrender', { accept: z.boolean() }),
]);
export type ShipCommand = z.infer<typeof shipCommandSchema>;
export type CommandOf<Kind> = Extract<ShipCommand, { kind: Kind }>;

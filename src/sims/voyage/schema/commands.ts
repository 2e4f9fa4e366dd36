import * as z from 'zod/mini';
import { idSchema } from '../../../kernel/fields';
import { derelictCommandSchema } from '../../derelict/schema';
import { matchCommandSchema } from '../../hockey/schema';
import { systemIdSchema } from '../../ship/schema';
import { shipCommandSchema } from '../../ship/commands';

export const GOODS = ['weapon', 'drone', 'system', 'augment', 'item'] as const;
export type Goods = (typeof GOODS)[number];

export const WATCHING = ['whole', 'highlights', 'skip'] as const;
export const mountSchema = z.enum(['weapon', 'drone']);
export type Mount = z.infer<typeof mountSchema>;
export const teamSideSchema = z.enum(['home', 'away']);

function command<Kind extends string, Shape extends z.core.$ZodLooseShape>(kind: Kind, shape: Shape) {
  return z.strictObject({ kind: z.literal(kind), ...shape });
}

/** Counts from 0. */
const index = z.number();

/** Those that the voyage answers itself, between encounters. */
export const ownCommandSchema = z.discriminatedUnion('kind', [
  command('travel', { beacon: idSchema }),
  command('call_for_help', {}),
  command('choose_sector', { sector: idSchema }),
  command('face_flagship', {}),

  command('choose', { choice: index }),
  /** Moves on from a report. */
  command('continue', {}),
  command('collect_reward', {}),
  /** One of a reward's options. With no room for it, `replace` is the id of what goes, or of who does. */
  command('pick_reward', { option: index, replace: z.optional(idSchema) }),
  command('decline_pick', {}),
  /** Something aboard, to make room for a reward. */
  command('break_up', { goods: z.enum(GOODS), id: idSchema }),
  command('send_team', { crew: z.array(idSchema) }),
  /** Leaves a derelict unexplored, or a match unplayed. */
  command('pass_by', {}),
  command('attend', {
    team: z._default(z.nullable(teamSideSchema), null),
    stake: z._default(z.number(), 0),
    guest: z._default(z.nullable(idSchema), null),
    watch: z._default(z.enum(WATCHING), 'whole'),
  }),
  /** Once the nested game is over. */
  command('leave_encounter', {}),

  command('buy', { ware: idSchema, count: z._default(z.number(), 1) }),
  command('sell', { goods: z.enum(GOODS), id: idSchema }),

  command('upgrade', { system: z.enum([...systemIdSchema.options, 'reactor']) }),
  /** From cargo to a slot, trading places with whatever is in it. */
  command('mount', { cargo: index, slot: index }),
  command('stow', { mount: mountSchema, slot: index }),
  command('move_weapon', { slot: index, to: index }),
  /** Between the ship's locker and one of the crew. */
  command('issue_item', { crew: idSchema, item: idSchema }),
  command('return_item', { crew: idSchema, item: idSchema }),
  command('choose_perk', { crew: idSchema, perk: idSchema }),
]);
export type OwnCommand = z.infer<typeof ownCommandSchema>;
export type CommandOf<Kind> = Extract<OwnCommand, { kind: Kind }>;

/** A derelict's commands include a grid battle's. */
export const voyageCommandSchema = z.discriminatedUnion('kind', [
  ownCommandSchema,
  shipCommandSchema,
  derelictCommandSchema,
  matchCommandSchema,
]);
export type VoyageCommand = z.infer<typeof voyageCommandSchema>;

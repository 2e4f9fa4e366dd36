import * as z from 'zod/mini';
import { idSchema } from '../../../kernel/fields';
import { cellSchema } from './cell';

function action<Name extends string, Shape extends z.core.$ZodLooseShape>(name: Name, shape: Shape) {
  return z.strictObject({ action: z.literal(name), ...shape });
}

/** Something with an area is aimed `at` a cell, and anything else with a range at a `target`. */
const aim = { target: z.optional(idSchema), at: z.optional(cellSchema) };

/** What can be done to a thing on the floor. Only the enemy forces a door or wrecks a console. */
const deedSchema = z.enum(['burst', 'shut', 'open', 'force', 'wreck']);
export type Deed = z.infer<typeof deedSchema>;

const ACTIONS = {
  /** A `target` is whom the move is meant to get at. */
  move: action('move', { to: cellSchema, target: z.optional(idSchema) }),
  /** Finds its route as it is made. `pace` holds it to fewer cells, to keep formation. */
  approach: action('approach', { target: idSchema, pace: z.optional(z.int().check(z.gte(1))) }),
  attack: action('attack', { target: idSchema }),
  ability: action('ability', { ability: idSchema, ...aim }),
  /** Using a weapon or an armour puts it on. */
  useItem: action('use_item', { item: idSchema, ...aim }),
  use: action('use', { deed: deedSchema, at: cellSchema }),
  defend: action('defend', {}),
  pass: action('pass', {}),
  flee: action('flee', {}),
};

export const actionSchema = z.discriminatedUnion('action', [
  ACTIONS.move,
  ACTIONS.approach,
  ACTIONS.attack,
  ACTIONS.ability,
  ACTIONS.useItem,
  ACTIONS.use,
  ACTIONS.defend,
  ACTIONS.pass,
  ACTIONS.flee,
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Name> = Extract<Action, { action: Name }>;

function order<Shape extends z.core.$ZodLooseShape>({ shape }: { shape: Shape }) {
  return z.strictObject({ kind: z.literal('order'), unit: idSchema, ...shape });
}

export const battleCommandSchemas = [
  z.discriminatedUnion('action', [
    order(ACTIONS.move),
    order(ACTIONS.approach),
    order(ACTIONS.attack),
    order(ACTIONS.ability),
    order(ACTIONS.useItem),
    order(ACTIONS.use),
    order(ACTIONS.defend),
    order(ACTIONS.pass),
    order(ACTIONS.flee),
  ]),
  /** Leaves the unit to its own judgement again. */
  z.strictObject({ kind: z.literal('cancel_order'), unit: idSchema }),
  /** The first unit heads for `to`, and the rest keep their places about it, all at the pace of the slowest. */
  z.strictObject({ kind: z.literal('move_group'), units: z.array(idSchema).check(z.minLength(1)), to: cellSchema }),
  z.strictObject({ kind: z.literal('place'), unit: idSchema, to: cellSchema }),
  /** Ends a placement. */
  z.strictObject({ kind: z.literal('begin') }),
] as const;

export const battleCommandSchema = z.discriminatedUnion('kind', battleCommandSchemas);
export type BattleCommand = z.infer<typeof battleCommandSchema>;
export type PlacingCommand = Extract<BattleCommand, { kind: 'place' | 'begin' }>;

import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import { sumOf } from '../../../kernel/lists';

const roomEffectsSchema = z.partial(
  z.strictObject({
    /** In rooms' worth. */
    time: wholeBetween(-6, 6),
    scrap: wholeBetween(1, 1000),
    /** Percent of everyone's full health. It never kills. */
    health: wholeBetween(-100, 100),
    /** For everyone, until they leave. */
    boost: z.strictObject({ stat: z.enum(['attack', 'defense', 'speed']), amount: wholeBetween(1, 9) }),
    /** Percent added to the health and strength of the vault's guards. */
    guards: wholeBetween(-50, 100),
    potions: wholeBetween(1, 5),
    /** Things to use in a fight. */
    supplies: wholeBetween(1, 5),
    /** Rare weapons or armour. */
    gear: wholeBetween(1, 5),
    recruits: wholeBetween(1, 3),
    reveals: z.enum(['rooms', 'vault']),
  }),
);
export type RoomEffects = z.infer<typeof roomEffectsSchema>;

/** One of them is told. */
const linesSchema = z.array(proseSchema).check(z.minLength(1));

const resultSchema = z.strictObject({
  percent: z._default(wholeBetween(1, 100), 100),
  lines: linesSchema,
  effects: roomEffectsSchema,
});

const optionSchema = z.strictObject({
  id: idSchema,
  label: nameSchema,
  /** It is offered only while the ship's Hacking is unused, and uses it. */
  hacks: z.optional(z.boolean()),
  /** Whatever the result. */
  cost: z._default(roomEffectsSchema, {}),
  results: z
    .array(resultSchema)
    .check(z.refine((results) => sumOf(results, ({ percent }) => percent) === 100, 'must add up to 100 percent')),
});
export type RoomOption = z.infer<typeof optionSchema>;

/** A room has either a find, which is had by walking in, or options. */
export const roomKindSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  lines: linesSchema,
  find: z.optional(roomEffectsSchema),
  options: z._default(z.array(optionSchema), []),
});
export type RoomKind = z.infer<typeof roomKindSchema>;

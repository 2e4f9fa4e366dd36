import * as z from 'zod/mini';
import { countSchema, idSchema, wholeBetween } from '../../../kernel/fields';
import { SYSTEM_IDS } from '../../ship/systems/list';
import { cellSchema } from './cell';

const rounds = wholeBetween(1, 100);

/** `rounds` is the count: the last round in which it can be met. */
function design<Kind extends string, Shape extends z.core.$ZodLooseShape>(kind: Kind, shape: Shape) {
  return z.strictObject({ kind: z.literal(kind), rounds, ...shape });
}

const eggSchema = z.strictObject({
  unit: idSchema,
  /** The round at whose end it hatches, and the units that come out. */
  hatches: rounds,
  into: z.array(idSchema).check(z.minLength(1), z.maxLength(20)),
});

const core = design('core', { at: cellSchema });
const hold = design('hold', { at: cellSchema, needs: rounds });
const rescue = design('rescue', { unit: idSchema });
const brood = design('brood', { unit: idSchema, eggs: z.optional(z.array(eggSchema).check(z.maxLength(20))) });
const escape = design('escape', {});

/** As a tactics file writes it. */
export const objectiveDesignSchema = z.discriminatedUnion('kind', [core, hold, rescue, brood, escape]);

/** A room of the ship whose deck is fought on. `at` is its top left. Boarders have come for those with a `console`. */
const deckRoomSchema = z.strictObject({
  name: z.string(),
  system: z.nullable(z.enum(SYSTEM_IDS)),
  at: cellSchema,
  width: countSchema,
  height: countSchema,
  console: z.optional(cellSchema),
});
export type DeckArea = z.infer<typeof deckRoomSchema>;

/** Only a voyage sets it. It is lost once `losses` consoles are wrecked. */
const repel = design('repel', { losses: countSchema, rooms: z.array(deckRoomSchema) });

const result = z.optional(z.enum(['met', 'failed']));

/** With how far it has got. All of that is absent at the start. */
export const objectiveSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...core.shape, result, carrier: z.optional(idSchema) }),
  z.strictObject({ ...hold.shape, result, held: z.optional(countSchema) }),
  z.strictObject({ ...rescue.shape, result }),
  z.strictObject({ ...brood.shape, result }),
  z.strictObject({ ...escape.shape, result }),
  z.strictObject({ ...repel.shape, result }),
]);
export type Objective = z.infer<typeof objectiveSchema>;
export type ObjectiveKind = Objective['kind'];
export type ObjectiveOf<Kind> = Extract<Objective, { kind: Kind }>;

/** Those for which a vault can be laid out. */
export const VAULT_OBJECTIVES = ['core', 'hold', 'rescue', 'brood', 'escape'] as const;
export type VaultObjective = (typeof VAULT_OBJECTIVES)[number];

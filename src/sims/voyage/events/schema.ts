// The schemas that hold effects or needs, completed from the two tables.
import * as z from 'zod/mini';
import {
  choiceSchema,
  type EventEffects,
  type Needs,
  sceneSchema,
  voyageSchemaWith,
  writtenEventSchemaWith,
} from '../schema';
import { EFFECTS } from './effects/table';
import { NEEDS } from './needs/table';

/** An object that may hold any key of the table, and no other. */
function schemaOf<Values>(table: { [Key in keyof Values]-?: { schema: z.ZodMiniType<Values[Key]> } }, overrides = {}) {
  const fields = Object.entries<{ schema: z.ZodMiniType }>({ ...table, ...overrides });
  const schema = z.strictObject(Object.fromEntries(fields.map(([key, entry]) => [key, z.optional(entry.schema)])));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `fromEntries` forgets which key has which schema.
  return schema as z.ZodMiniType as z.ZodMiniType<Values, Values>;
}

const effectsSchema = schemaOf<EventEffects>(EFFECTS);
/** A long shot at a station pays more than any event may, and augments can patch more hull. */
const spoilsSchema = schemaOf<EventEffects>(EFFECTS, { scrap: { schema: z.int() }, hull: { schema: z.int() } });

export const writtenEventSchema = writtenEventSchemaWith(choiceSchema(effectsSchema, schemaOf<Needs>(NEEDS)));
export const voyageSchema = voyageSchemaWith(sceneSchema(effectsSchema, spoilsSchema));

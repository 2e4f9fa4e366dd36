// Conditions and deeds are written alike: `{ "id": value }`, where the id's entry says what the value may be.
import * as z from 'zod/mini';

export function idsOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table).filter((id): id is keyof Table & string => id in table);
}

/** For an object that gives a value to one or more of the table's ids. */
export function schemaOf<Values>(table: {
  [Id in keyof Values]: { schema: z.ZodMiniType<Values[Id]> };
}): z.ZodMiniType<Partial<Values>>;
export function schemaOf(table: Record<string, { schema: z.ZodMiniType }>): z.ZodMiniType {
  const shape = Object.fromEntries(Object.entries(table).map(([id, { schema }]) => [id, z.optional(schema)]));
  const needs = `needs one of ${Object.keys(table).join(', ')}`;
  return z.strictObject(shape).check(z.refine((given) => Object.keys(given).length > 0, needs));
}

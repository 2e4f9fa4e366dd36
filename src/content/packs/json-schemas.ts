import * as z from 'zod/mini';
import { packSchema, scenarioFileSchema } from './schema';
import { oldPackSchema } from './version-1';

/** For editors, by the path that the site serves each at. They describe a file as it is typed, before any default. */
export function jsonSchemas() {
  const describe = (title: string, schema: z.ZodMiniType) => ({
    title,
    ...z.toJSONSchema(schema, { io: 'input', target: 'draft-07', reused: 'ref' }),
  });
  return {
    'schemas/pack.schema.json': describe(
      'A Coldwake pack',
      z.discriminatedUnion('version', [packSchema, oldPackSchema]),
    ),
    'schemas/scenario.schema.json': describe('A Coldwake scenario', scenarioFileSchema),
  };
}

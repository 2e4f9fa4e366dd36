// Who keeps the stores. No rule reads any of it, so it is no part of a voyage's setup.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema } from '../kernel/fields';
import { DRESSES } from '../sims/crew/looks';
import keepers from './base/keepers.json';
import { itemAt } from '../kernel/lists';

/** A greeting, a look at each kind of ware, and how a deal goes. */
const TOPICS = [
  'greeting',
  'weapon',
  'drone',
  'system',
  'augment',
  'item',
  'crew',
  'offer',
  'bought',
  'sold',
  'tooDear',
] as const;
export type Topic = (typeof TOPICS)[number];

const keeperSchema = z.strictObject({
  sector: z.optional(idSchema),
  name: nameSchema,
  trade: nameSchema,
  species: idSchema,
  dress: z.enum(DRESSES),
  /** Those on one topic are said in turn. */
  lines: z.record(z.enum(TOPICS), z.array(proseSchema).check(z.minLength(1))),
});
export type Keeper = z.infer<typeof keeperSchema>;

export const KEEPERS = z.array(keeperSchema).parse(keepers);

/** The first has no sector, and serves any that has no keeper of its own. */
export function keeperIn(sector: string): Keeper {
  return KEEPERS.find((keeper) => keeper.sector === sector) ?? itemAt(KEEPERS, 0);
}

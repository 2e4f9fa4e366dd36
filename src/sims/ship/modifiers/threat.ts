// A threat is a countdown that an enemy runs in one of its systems, in plain view. At zero it does its deeds.
import * as z from 'zod/mini';
import { nameSchema, numberBetween, wholeBetween } from '../../../kernel/fields';
import { SYSTEM_IDS } from '../systems/list';
import { conditionsSchema } from './conditions';
import { type DeedId, DEEDS } from './deeds';
import { schemaOf } from './table';

const MOST_THREATS = 4;

const threatSchema = z.strictObject({
  name: nameSchema,
  system: z.enum(SYSTEM_IDS),
  seconds: numberBetween(3, 600),
  do: schemaOf<Record<DeedId, number>>(DEEDS),
  /** It counts only while these hold. */
  while: z.optional(conditionsSchema),
  /** The broken bars that stop it. Left out, all of them. */
  bars: z.optional(wholeBetween(1, 8)),
  /** What becomes of it when it is stopped. Unless it ends, it counts again once the system is mended. */
  whenBroken: z._default(z.enum(['resets', 'pauses', 'ends']), 'resets'),
  repeats: z._default(z.boolean(), false),
});
export type ThreatSpec = z.infer<typeof threatSchema>;

export const threatsSchema = z.optional(z.array(threatSchema).check(z.maxLength(MOST_THREATS)));

import * as z from 'zod/mini';
import { nameSchema, proseSchema } from '../kernel/fields';
import { enemyDesignSchema, shipScriptSchema } from '../sims/ship/schema';
import flagship from './base/flagships/tarn.json';

const flagshipPhaseSchema = z.strictObject({
  title: nameSchema,
  /** Read before the fight. It says which defence will be tested. */
  briefing: proseSchema,
  design: enemyDesignSchema,
  script: shipScriptSchema,
});
export type FlagshipPhase = z.infer<typeof flagshipPhaseSchema>;

export const FLAGSHIP_PHASES: FlagshipPhase[] = z.array(flagshipPhaseSchema).parse(flagship);

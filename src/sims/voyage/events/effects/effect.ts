import type * as z from 'zod/mini';
import type { Random } from '../../../../kernel/random';
import type { EventEffects, ReportLine, Voyage, VoyageContext, VoyageSetup } from '../../schema';
import type { References } from '../references';

type Draw<Value, Drawn> = (voyage: Voyage, value: Value, setup: VoyageSetup, random: Random) => Drawn;

interface Written<Value> {
  schema: z.ZodMiniType<Value>;
  references: References<Value>;
}

interface Deed<Value> extends Written<Value> {
  /** Draws what the value leaves to chance, before a reward is shown. */
  settle: Draw<Value, Value> | null;
  /** Changes the voyage, and says what happened. A reward's preview runs this on a copy. */
  apply: (voyage: Voyage, value: Value, context: VoyageContext) => ReportLine[];
}

/** It stands for other effects, which are drawn in its place. */
interface Shorthand<Value> extends Written<Value> {
  expand: Draw<Value, EventEffects>;
}

type ValueOf<Key extends keyof EventEffects> = NonNullable<EventEffects[Key]>;
export type Effect<Key extends keyof EventEffects> = Deed<ValueOf<Key>> | Shorthand<ValueOf<Key>>;

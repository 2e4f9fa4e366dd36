import type * as z from 'zod/mini';
import type { Random } from '../../../../kernel/random';
import type { EventEffects, ReportLine, Voyage, VoyageContext, VoyageSetup } from '../../schema';
import type { Topic } from '../../view/scene-summary';
import type { References } from '../references';

type Draw<Value, Drawn> = (voyage: Voyage, value: Value, setup: VoyageSetup, random: Random) => Drawn;

/** Something that a result brings about, as far as the captain is told beforehand. */
export interface Prospect {
  about: Topic;
  isLoss: boolean;
  amount?: number;
  /** Even with this result, it may not come about. */
  isDoubtful?: boolean;
}

export const gain = (about: Topic): Prospect[] => [{ about, isLoss: false }];
export const loss = (about: Topic): Prospect[] => [{ about, isLoss: true }];

interface Written<Value> {
  schema: z.ZodMiniType<Value>;
  references: References<Value>;
  /** What it would do to this voyage, for the chips on a choice. Null if that is kept from the player. */
  foretell: ((voyage: Voyage, value: Value, setup: VoyageSetup) => Prospect[]) | null;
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

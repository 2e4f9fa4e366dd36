import type * as z from 'zod/mini';
import type { Member, Needs, Voyage, VoyageSetup } from '../../schema';
import type { References } from '../references';

interface Written<Value> {
  schema: z.ZodMiniType<Value>;
  references: References<Value>;
  /** What is wrong with it beside these other needs. */
  whyInvalid?: (needs: Needs) => string | null;
  /** Why no ship could ever meet it. */
  whyNever: ((value: Value, needs: Needs, content: Pick<VoyageSetup, 'weapons'>) => string | null) | null;
  /** They follow "Needs". */
  words: (value: Value, setup: VoyageSetup, needs: Needs) => string | null;
}

interface OfVoyage<Value> extends Written<Value> {
  isMet: (voyage: Voyage, value: Value, setup: VoyageSetup, needs: Needs) => boolean;
}

/** One of the crew must meet all such needs of a choice, and is its `{who}`. */
interface OfMember<Value> extends Written<Value> {
  isMetBy: (member: Member, value: Value, voyage: Voyage) => boolean;
}

type ValueOf<Key extends keyof Needs> = NonNullable<Needs[Key]>;
export type Need<Key extends keyof Needs> = OfVoyage<ValueOf<Key>> | OfMember<ValueOf<Key>>;

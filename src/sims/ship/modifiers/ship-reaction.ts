// A reaction does its deeds when its moment comes.
import * as z from 'zod/mini';
import { numberBetween } from '../../../kernel/fields';
import { WEAPON_CLASSES } from '../schema/weapon-classes';
import { conditionsSchema } from './conditions';
import { type DeedId, DEEDS } from './deeds';
import { REACTION_MOMENTS } from './moments';
import { idsOf, schemaOf } from './table';

const MOST_REACTIONS = 8;
const LEAST_COOLDOWN_SECONDS = 1;

const LANDINGS: readonly (string | undefined)[] = ['miss', 'shield_hit', 'hull_hit'];

const reactionSchema = z
  .strictObject({
    on: z.enum(idsOf(REACTION_MOMENTS)),
    /** For a moment that a shot brings about: only a shot of this class counts. */
    by: z.optional(z.enum(WEAPON_CLASSES)),
    do: schemaOf<Record<DeedId, number>>(DEEDS),
    while: z.optional(conditionsSchema),
    /** In seconds. */
    cooldown: z.optional(numberBetween(LEAST_COOLDOWN_SECONDS, 600)),
  })
  .check(
    z.refine(
      ({ on, by }) => !by || LANDINGS.includes(REACTION_MOMENTS[on].event?.kind),
      'can have "by" only if it is "on" a dodge or a hit',
    ),
  );
export type Reaction = z.infer<typeof reactionSchema>;

export const reactionsSchema = z._default(z.array(reactionSchema).check(z.maxLength(MOST_REACTIONS)), () => []);

/** A deed may lead to a later event, so whatever answers an event must rest. No deed can bring on a hazard's strike. */
export function cooldownOf({ on, cooldown }: Reaction): number {
  return cooldown ?? (REACTION_MOMENTS[on].event ? LEAST_COOLDOWN_SECONDS : 0);
}

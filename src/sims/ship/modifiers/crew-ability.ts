// A species' ability: deeds that are done at once, and modifiers that last a while. Its rules are in crew/abilities.ts.
import * as z from 'zod/mini';
import { nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import { modifiersSchema } from './modifier';
import { schemaOf } from './table';

export const CREW_DEEDS = {
  heal: { schema: wholeBetween(1, 200), words: (health: number) => `Heals ${health} health.` },
  lunge: {
    schema: wholeBetween(1, 200),
    words: (damage: number) => `Leaps at the weakest enemy in the room or one door away, for ${damage} damage.`,
  },
};
export type CrewDeedId = keyof typeof CREW_DEEDS;

/** How the screen draws and sounds one. No rule reads it. */
const ABILITY_LOOKS = ['rally', 'power', 'seal', 'overclock', 'lunge'] as const;
export type AbilityLook = (typeof ABILITY_LOOKS)[number];

export const crewAbilitySchema = z
  .strictObject({
    name: nameSchema,
    description: z._default(proseSchema, ''),
    look: z.enum(ABILITY_LOOKS),
    /** The user; the user for as long as they stay in a room of their own ship; or their shipmates in and beside the room. */
    reach: z.enum(['self', 'room', 'nearby']),
    /** In seconds, both counted from its use. */
    cooldown: wholeBetween(5, 600),
    seconds: z.optional(wholeBetween(1, 120)),
    modifiers: modifiersSchema('crew'),
    do: z.optional(schemaOf<Record<CrewDeedId, number>>(CREW_DEEDS)),
  })
  .check(
    z.refine((ability) => ability.modifiers.length > 0 || ability.do, 'does nothing. Give it "modifiers" or "do"'),
    z.refine(
      ({ modifiers, seconds }) => modifiers.length > 0 === (seconds !== undefined),
      'needs both "modifiers" and the "seconds" that they last, or neither',
    ),
  );
export type CrewAbility = z.infer<typeof crewAbilitySchema>;
export type AbilityTimes = Pick<CrewAbility, 'seconds' | 'cooldown'>;

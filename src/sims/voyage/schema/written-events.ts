// Written events, as content. A `VoyageEvent` is something else: what the simulation emits.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import { TEMPERAMENTS, type WeaponClass } from '../../ship/schema';
import type { SystemId } from '../../ship/systems/list';
import { consequenceSchema } from './consequences';
import { eventSceneSchema, eventSpeakerSchema } from './event-scene';

export const SECTORS_IN_A_VOYAGE = 5;
/** In place of an id: one drawn from the seed. */
export const ANY = 'any';

/** What a choice asks for. All that is named must hold. Each has its entry in `NEEDS`. */
export interface Needs {
  species?: string;
  skill?: SystemId;
  item?: string;
  system?: SystemId;
  bars?: number;
  weapon?: WeaponClass;
  augment?: string;
  flag?: string;
}

export const OPTION_KINDS = ['augment', 'weapon', 'crew'] as const;

/** One of the things that a reward lets the player pick from. Whatever is left out is drawn. */
export interface RewardOption {
  kind: (typeof OPTION_KINDS)[number];
  /** For crew, of their species. */
  id?: string;
  name?: string;
}

/** What a result or a reward does. Each has its entry in `EFFECTS`. */
export interface EventEffects {
  scrap?: number;
  fuel?: number;
  missiles?: number;
  hull?: number;
  weapon?: string;
  drone?: string;
  augment?: string;
  item?: string;
  upgrade?: SystemId | 'reactor';
  cure?: true;
  train?: SystemId;
  perk?: 'who' | 'any' | { crew: string };
  crew?: 'injured' | 'leaves' | 'dies';
  recruit?: { name: string; species: string };
  flag?: string;
  chart?: true;
  store?: true;
  quest?: string;
  fleet?: number;
  oneOf?: RewardOption[];
  salvage?: 'small' | 'fair' | 'rich';
}

/** The entries hold rules, which import this file. So a schema that holds effects is given theirs, in events/schema.ts. */
export type EffectsSchema = z.ZodMiniType<EventEffects, EventEffects>;

/** Told and given after a win, on top of the usual pay. */
export const prizeSchema = (effects: EffectsSchema) =>
  z.optional(z.strictObject({ text: proseSchema, effects: z._default(effects, {}) }));

/** Against what the sector usually holds. */
const edge = z._default(z.enum(['weaker', 'even', 'stronger']), 'even');

/** Whom a boarding action is against, in place of the monsters of its depth. A name dresses one up for the event. */
export const foesSchema = z.optional(
  z.array(z.strictObject({ monster: idSchema, name: z.optional(nameSchema) })).check(z.minLength(1), z.maxLength(8)),
);

export const threatSchema = (effects: EffectsSchema) =>
  z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('ship'),
      /** What the other ship is called, in place of its class. */
      name: z.optional(nameSchema),
      /** A particular enemy, or else one of this temperament. */
      enemy: z.optional(idSchema),
      temperament: z.optional(z.enum(TEMPERAMENTS)),
      edge,
      hazard: z.optional(idSchema),
      prize: prizeSchema(effects),
    }),
    z.strictObject({
      kind: z.literal('boarding'),
      name: nameSchema,
      foes: foesSchema,
      edge,
      prize: prizeSchema(effects),
    }),
    z.strictObject({ kind: z.literal('derelict'), name: nameSchema, edge, prize: prizeSchema(effects) }),
  ]);
export type Threat = z.infer<ReturnType<typeof threatSchema>>;

const resultSchema = (effects: EffectsSchema) =>
  z.strictObject({
    weight: z._default(wholeBetween(1, 100), 1),
    text: proseSchema,
    effects: z._default(effects, {}),
    then: z.optional(threatSchema(effects)),
  });
export type ChoiceResult = z.infer<ReturnType<typeof resultSchema>>;

const lineSchema = z.string().check(z.trim(), z.minLength(1), z.maxLength(90));
const amount = z.optional(wholeBetween(1, 200));

export const choiceSchema = (effects: EffectsSchema, needs: z.ZodMiniType<Needs>) =>
  z.strictObject({
    label: lineSchema,
    /** What the captain can tell beforehand. What it needs and costs is added to this. */
    note: z.optional(lineSchema),
    needs: z.optional(needs),
    cost: z.optional(z.strictObject({ scrap: amount, fuel: amount, missiles: amount })),
    /** One is drawn, by weight. */
    results: z.array(resultSchema(effects)).check(z.minLength(1), z.maxLength(4)),
  });
export type Choice = z.infer<ReturnType<typeof choiceSchema>>;

const sectorNumber = wholeBetween(1, SECTORS_IN_A_VOYAGE);

export const writtenEventSchemaWith = (choice: ReturnType<typeof choiceSchema>) =>
  z.strictObject({
    id: idSchema,
    name: nameSchema,
    /** Here and in its choices, `{who}` is one of the crew and `{ship}` the ship's name. */
    text: proseSchema,
    scene: z.optional(eventSceneSchema),
    speaker: z.optional(eventSpeakerSchema),
    /** A plain beacon, a distress call, a quest's beacon, a ship out of fuel calling for help, or a hail before a fight. */
    where: z._default(z.enum(['beacon', 'distress', 'quest', 'adrift', 'hostile']), 'beacon'),
    /** The ids of the sectors that it belongs to. With none it can happen in any. */
    sectors: z._default(z.array(idSchema), []),
    earliest: z._default(sectorNumber, 1),
    latest: z.optional(sectorNumber),
    /** The name of the long quest that this is a step of. Each step comes in a later sector than the one before. */
    storyline: z.optional(nameSchema),
    consequences: z.optional(z.array(consequenceSchema).check(z.minLength(1), z.maxLength(4))),
    /** An event that waits on a flag is likely to come soon after the flag is set. */
    flag: z.optional(idSchema),
    choices: z.array(choice).check(
      z.minLength(2),
      z.maxLength(4),
      z.refine(
        (choices) => choices.some(({ needs, cost }) => !needs && !cost),
        'must hold one choice with no "needs" and no "cost", so that any ship can go on',
      ),
    ),
  });
export type WrittenEvent = z.infer<ReturnType<typeof writtenEventSchemaWith>>;

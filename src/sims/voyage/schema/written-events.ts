// Written events, as content. A `VoyageEvent` is something else: what the simulation emits.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import { HAZARDS, systemIdSchema, TEMPERAMENTS, WEAPON_CLASSES } from '../../ship/schema';

export const SECTORS_IN_A_VOYAGE = 5;
/** In place of an id: one drawn from the seed. */
export const ANY = 'any';

const lineSchema = z.string().check(z.trim(), z.minLength(1), z.maxLength(90));
const change = (most: number) => z.optional(wholeBetween(-most, most));

/** All that is named must hold. */
const needsSchema = z.strictObject({
  /** One of the crew is of this species, or has practised at this system. They are the `{who}` of the choice. */
  species: z.optional(idSchema),
  skill: z.optional(systemIdSchema),
  /** One of the crew wears or carries this, and is the `{who}`. */
  item: z.optional(idSchema),
  /** The ship has this system, with at least `bars`. */
  system: z.optional(systemIdSchema),
  bars: z.optional(wholeBetween(1, 8)),
  weapon: z.optional(z.enum(WEAPON_CLASSES)),
  augment: z.optional(idSchema),
  /** Set by an earlier result, or by the prologue. */
  flag: z.optional(idSchema),
});
export type Needs = z.infer<typeof needsSchema>;

export const effectsSchema = z.strictObject({
  /** A loss takes what there is. Only a fight can take the last point of hull. */
  scrap: change(200),
  fuel: change(20),
  missiles: change(20),
  hull: change(30),
  /** Jumps that the fleet gains, or if negative loses. */
  fleet: change(3),
  /** Scrap and supplies that grow with the sector: half of what a win pays, as much, or half as much again. */
  salvage: z.optional(z.enum(['small', 'fair', 'rich'])),
  weapon: z.optional(idSchema),
  drone: z.optional(idSchema),
  augment: z.optional(idSchema),
  item: z.optional(idSchema),
  recruit: z.optional(z.strictObject({ name: nameSchema, species: idSchema })),
  /** What becomes of `{who}`. The last of the crew is injured instead of lost. */
  crew: z.optional(z.enum(['injured', 'leaves', 'dies'])),
  /** `{who}` gains a level of skill at this system. */
  train: z.optional(systemIdSchema),
  /** A free bar, where there is room for one. */
  upgrade: z.optional(z.enum([...systemIdSchema.options, 'reactor'])),
  /** Mends every injury. */
  cure: z.optional(z.literal(true)),
  /** Shows what waits at every beacon of the sector. */
  chart: z.optional(z.literal(true)),
  /** Opens a store at this beacon. */
  store: z.optional(z.literal(true)),
  flag: z.optional(idSchema),
  /** Marks a beacon ahead, here or in the next sector, where this event waits. */
  quest: z.optional(idSchema),
});
export type EventEffects = z.infer<typeof effectsSchema>;

/** Told and given after a win, on top of the usual pay. */
export const prizeSchema = z.optional(z.strictObject({ text: proseSchema, effects: z._default(effectsSchema, {}) }));

/** Against what the sector usually holds. */
const edge = z._default(z.enum(['weaker', 'even', 'stronger']), 'even');

/** Whom a boarding action is against, in place of the monsters of its depth. A name dresses one up for the event. */
export const foesSchema = z.optional(
  z.array(z.strictObject({ monster: idSchema, name: z.optional(nameSchema) })).check(z.minLength(1), z.maxLength(8)),
);

export const threatSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('ship'),
    /** What the other ship is called, in place of its class. */
    name: z.optional(nameSchema),
    /** A particular enemy, or else one of this temperament. */
    enemy: z.optional(idSchema),
    temperament: z.optional(z.enum(TEMPERAMENTS)),
    edge,
    hazard: z.optional(z.enum(HAZARDS)),
    prize: prizeSchema,
  }),
  z.strictObject({ kind: z.literal('boarding'), name: nameSchema, foes: foesSchema, edge, prize: prizeSchema }),
  z.strictObject({ kind: z.literal('derelict'), name: nameSchema, edge, prize: prizeSchema }),
]);
export type Threat = z.infer<typeof threatSchema>;

const resultSchema = z.strictObject({
  weight: z._default(wholeBetween(1, 100), 1),
  text: proseSchema,
  effects: z._default(effectsSchema, {}),
  then: z.optional(threatSchema),
});
export type ChoiceResult = z.infer<typeof resultSchema>;

const amount = z.optional(wholeBetween(1, 200));

const choiceSchema = z.strictObject({
  label: lineSchema,
  /** What the captain can tell beforehand. What it needs and costs is added to this. */
  note: z.optional(lineSchema),
  needs: z.optional(needsSchema),
  cost: z.optional(z.strictObject({ scrap: amount, fuel: amount, missiles: amount })),
  /** One is drawn, by weight. */
  results: z.array(resultSchema).check(z.minLength(1), z.maxLength(4)),
});
export type Choice = z.infer<typeof choiceSchema>;

const sectorNumber = wholeBetween(1, SECTORS_IN_A_VOYAGE);

export const writtenEventSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** Here and in its choices, `{who}` is one of the crew and `{ship}` the ship's name. */
  text: proseSchema,
  /** A plain beacon, a distress call, the end of a quest, or a ship out of fuel calling for help. */
  where: z._default(z.enum(['beacon', 'distress', 'quest', 'adrift']), 'beacon'),
  /** The ids of the sectors that it belongs to. With none it can happen in any. */
  sectors: z._default(z.array(idSchema), []),
  earliest: z._default(sectorNumber, 1),
  /** An event that waits on a flag is likely to come soon after the flag is set. */
  flag: z.optional(idSchema),
  choices: z.array(choiceSchema).check(
    z.minLength(2),
    z.maxLength(4),
    z.refine(
      (choices) => choices.some(({ needs, cost }) => !needs && !cost),
      'must hold one choice with no "needs" and no "cost", so that any ship can go on',
    ),
  ),
});
export type WrittenEvent = z.infer<typeof writtenEventSchema>;

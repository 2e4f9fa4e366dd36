import * as z from 'zod/mini';
import { colourSchema, idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import {
  abilitySchema,
  armorSchema,
  damageTypesSchema,
  effectSchema,
  itemSchema,
  MOST_STAT,
  statsSchema,
  troopsSchema,
  weaponSchema,
} from '../../crew/schema';
import { SPECIES_BODIES } from '../../ship/schema';
import { DOOR_BLOWS } from '../things/table';
import { scriptSchema } from '../../script/script';
import { cellSchema } from './cell';
import { objectiveDesignSchema } from './objectives';

const MOST_CELLS_A_SIDE = 64;
export const MOST_UNITS = 200;

export const sideSchema = z.enum(['player', 'enemy']);
export type Side = z.infer<typeof sideSchema>;

export const sizeSchema = z.enum(['small', 'medium', 'large']);
export type Size = z.infer<typeof sizeSchema>;

export const MONSTER_BODIES = [
  'mite',
  'leech',
  'spark',
  'puffball',
  'hound',
  'stalker',
  'spider',
  'raider',
  'sentinel',
  'chanter',
  'slime',
  'mother',
  'loader',
  'bloom',
  'egg',
] as const;

/** How the screen draws a unit. No rule reads it. */
export const lookSchema = z.strictObject({
  body: z.enum([...SPECIES_BODIES, ...MONSTER_BODIES]),
  skin: colourSchema,
  accent: colourSchema,
});
export type Look = z.infer<typeof lookSchema>;

/** Whom a unit goes for, besides those who are near and hurt. */
export const preySchema = z.enum(['anyone', 'wounded', 'shooters']);

/** A unit as people write it: gear and abilities are ids from content, or written in place. */
const designShape = {
  id: idSchema,
  name: z.optional(nameSchema),
  description: z.optional(proseSchema),
  size: z.optional(sizeSchema),
  look: z.optional(lookSchema),
  prey: z.optional(preySchema),
  stats: z.optional(statsSchema),
  health: z.optional(wholeBetween(1, MOST_STAT)),
  weapon: z.optional(z.union([idSchema, weaponSchema])),
  armor: z.optional(z.union([idSchema, armorSchema])),
  items: z.optional(z.array(z.union([idSchema, itemSchema])).check(z.maxLength(50))),
  abilities: z.optional(z.array(z.union([idSchema, abilitySchema])).check(z.maxLength(6))),
  effects: z.optional(z.array(effectSchema).check(z.maxLength(20))),
  resists: z.optional(damageTypesSchema),
  fears: z.optional(damageTypesSchema),
  troops: z.optional(troopsSchema),
  /** Seen through any fog. */
  conspicuous: z.optional(z.boolean()),
  /** Left alone, it waits for the enemy to come to it. */
  holdsGround: z.optional(z.boolean()),
  /** What it may leave when it dies. */
  loot: z.optional(z.array(z.strictObject({ item: idSchema, percent: wholeBetween(1, 100) })).check(z.maxLength(20))),
};

/** With `monster`, whatever is left out comes from that template. */
export const unitDesignSchema = z.strictObject({ ...designShape, monster: z.optional(idSchema) });
export type UnitDesign = z.infer<typeof unitDesignSchema>;

export const monsterDesignSchema = z.strictObject({
  ...designShape,
  name: nameSchema,
  description: proseSchema,
  /** What it costs an encounter's budget. */
  threat: wholeBetween(1, 100),
  /** The shallowest depth at which it is met. */
  depth: wholeBetween(1, 10),
});
export type MonsterDesign = z.infer<typeof monsterDesignSchema>;

const count = wholeBetween(1, 1_000_000);

export const battleScriptSchema = scriptSchema(
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('after_round'), round: count }),
    z.strictObject({ kind: z.literal('units_lost'), side: sideSchema, count }),
    z.strictObject({ kind: z.literal('damage_taken'), unit: idSchema, amount: count }),
    z.strictObject({ kind: z.literal('unit_killed'), unit: idSchema }),
  ]),
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('reinforcements'), units: z.array(idSchema).check(z.minLength(1)) }),
    z.strictObject({ kind: z.literal('flee'), unit: idSchema }),
  ]),
);
export type BattleScript = z.infer<typeof battleScriptSchema>;

export const rulesSchema = z.strictObject({
  alwaysHit: z._default(z.boolean(), false),
  /** The player places units before round 1, and each reinforcement as it arrives. */
  placement: z.optional(z.boolean()),
  /** How many cells the player's units see. */
  fog: z.optional(wholeBetween(1, MOST_CELLS_A_SIDE)),
  /** The first and last rounds of a thunderstorm. */
  storm: z.optional(z.tuple([count, count])),
  /** The blows that a door takes once it has been shut. */
  doorBlows: z.optional(wholeBetween(1, DOOR_BLOWS.most)),
  /** How the screen draws the ground. No rule reads it. */
  scenery: z.optional(z.enum(['deck', 'field'])),
});

export const battleFileSchema = z.strictObject({
  name: z._default(nameSchema, 'Battle'),
  map: z.optional(
    z
      .array(z.string().check(z.trim(), z.minLength(1), z.maxLength(MOST_CELLS_A_SIDE)))
      .check(z.minLength(1), z.maxLength(MOST_CELLS_A_SIDE)),
  ),
  rules: z.prefault(rulesSchema, {}),
  units: z
    .array(z.strictObject({ ...unitDesignSchema.shape, side: sideSchema, at: z.optional(cellSchema) }))
    .check(z.maxLength(MOST_UNITS)),
  script: z._default(battleScriptSchema, []),
  objective: z.optional(objectiveDesignSchema),
});
export type BattleFile = z.infer<typeof battleFileSchema>;

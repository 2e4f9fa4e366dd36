import * as z from 'zod/mini';
import { colourSchema, idSchema, nameSchema, numberBetween, proseSchema, wholeBetween } from '../../kernel/fields';

export const STATS = ['health', 'attack', 'defense', 'speed', 'magic'] as const;
export type Stat = (typeof STATS)[number];

export const DAMAGE_TYPES = ['kinetic', 'heat', 'shock', 'toxic'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

const MOST_STAT = 100_000;
const base = z._default(wholeBetween(0, MOST_STAT), 0);
const bonus = z._default(wholeBetween(-MOST_STAT, MOST_STAT), 0);

export const statsSchema = z.strictObject({ health: base, attack: base, defense: base, speed: base, magic: base });
export type Stats = z.infer<typeof statsSchema>;

const bonuses = { health: bonus, attack: bonus, defense: bonus, speed: bonus, magic: bonus };

const weaponSchema = z.strictObject({
  name: nameSchema,
  ...bonuses,
  type: z._default(z.enum(['melee', 'ranged', 'magic']), 'melee'),
});

const armorSchema = z.strictObject({ name: nameSchema, ...bonuses });

const effectSchema = z.strictObject({ stat: z.enum(STATS), amount: bonus, rounds: wholeBetween(1, 2000) });

/** Crew, monsters and battalions all have one. */
export const sheetSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  stats: statsSchema,
  health: z.number(),
  weapon: z.nullable(weaponSchema),
  armor: z.nullable(armorSchema),
  effects: z.array(effectSchema),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const speciesSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  description: proseSchema,
  stats: statsSchema,
  /** How fast they mend, seal and put out fire, where a human is 1. */
  handiness: z._default(numberBetween(0.1, 5), 1),
  learning: z._default(numberBetween(0.1, 5), 1),
  fireproof: z._default(z.boolean(), false),
  breathes: z._default(z.boolean(), true),
  /** How the screen draws them. */
  body: z.enum(['human', 'stone', 'insect', 'machine', 'wisp']),
  skin: colourSchema,
});
export type Species = z.infer<typeof speciesSchema>;

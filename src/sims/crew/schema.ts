import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema, wholeBetween } from '../../kernel/fields';

export const STATS = ['health', 'attack', 'defense', 'speed', 'magic'] as const;
export type Stat = (typeof STATS)[number];

const DAMAGE_TYPES = ['kinetic', 'heat', 'shock', 'toxic'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const RARITIES = ['common', 'uncommon', 'rare', 'relic'] as const;
export type Rarity = (typeof RARITIES)[number];

/** What the screen can draw for an item or an ability. */
export const ICONS = [
  'sword',
  'axe',
  'hammer',
  'knife',
  'claw',
  'bow',
  'gun',
  'wand',
  'vest',
  'shield',
  'boots',
  'flask',
  'syringe',
  'bomb',
  'flame',
  'bolt',
  'web',
  'skull',
  'banner',
  'heart',
  'wave',
  'wall',
] as const;
export type Icon = (typeof ICONS)[number];

export const MOST_STAT = 100_000;
const base = z._default(wholeBetween(0, MOST_STAT), 0);
const bonus = z._default(wholeBetween(-MOST_STAT, MOST_STAT), 0);
const damageTypeSchema = z.enum(DAMAGE_TYPES);
export const damageTypesSchema = z._default(z.array(damageTypeSchema), []);

export const statsSchema = z.strictObject({ health: base, attack: base, defense: base, speed: base, magic: base });
export type Stats = z.infer<typeof statsSchema>;

const CONDITIONS = ['poison', 'burn', 'stun', 'root', 'slow', 'haste'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** More rounds than any battle lasts. */
export const FOR_GOOD = 2001;

/** A condition, or else a rise or fall in one stat. */
export const effectSchema = z
  .strictObject({
    kind: z._default(z.enum(['stat', ...CONDITIONS]), 'stat'),
    stat: z._default(z.nullable(z.enum(STATS)), null),
    amount: bonus,
    rounds: wholeBetween(1, FOR_GOOD),
    /** What caused it. A second effect of the same name renews the first. */
    name: z._default(z.nullable(nameSchema), null),
  })
  .check(
    z.refine(
      ({ kind, stat }) => (kind === 'stat') === (stat !== null),
      'needs either a "stat" and an "amount", or a "kind" such as poison',
    ),
  );
export type StatusEffect = z.infer<typeof effectSchema>;

export const TERRAIN = { floor: '.', wall: '#', rough: '~', cover: '+' } as const;

const verbSchema = z.discriminatedUnion('verb', [
  /** A fixed amount, plus a percentage of the user's strength. */
  z.strictObject({
    verb: z.literal('damage'),
    amount: base,
    percent: base,
    type: z._default(damageTypeSchema, 'kinetic'),
  }),
  z.strictObject({ verb: z.literal('heal'), amount: base }),
  z.strictObject({ verb: z.literal('effect'), effect: effectSchema }),
  z.strictObject({ verb: z.literal('push'), cells: wholeBetween(1, 8) }),
  z.strictObject({ verb: z.literal('terrain'), to: z.enum(['floor', 'wall', 'rough', 'cover']) }),
  /** A straight run at the target and a harder blow; a fire; single combat; going unseen; cover built or a wall broken. */
  z.strictObject({ verb: z.enum(['charge', 'ignite', 'duel', 'hide', 'works']) }),
]);
export type Verb = z.infer<typeof verbSchema>;

/** What an ability or a consumable does. With no range it is centred on its user. */
const powerSchema = z.strictObject({
  range: z._default(wholeBetween(0, 12), 0),
  /** Cells from the middle. */
  area: z._default(wholeBetween(0, 4), 0),
  affects: z._default(z.enum(['allies', 'enemies', 'all']), 'allies'),
  verbs: z.array(verbSchema).check(z.minLength(1), z.maxLength(6)),
});
export type Power = z.infer<typeof powerSchema>;

/** Something written in place need not say any of this. */
function described(name: string, icon: Icon) {
  return {
    id: z._default(idSchema, name.toLowerCase()),
    name: z._default(nameSchema, name),
    description: z._default(proseSchema, ''),
    icon: z._default(z.enum(ICONS), icon),
  };
}

export const abilitySchema = z.strictObject({
  ...described('Ability', 'wave'),
  ...powerSchema.shape,
  cooldown: wholeBetween(0, 20),
});
export type Ability = z.infer<typeof abilitySchema>;

const rarity = z._default(z.enum(RARITIES), 'common');
const bonuses = { health: bonus, attack: bonus, defense: bonus, speed: bonus, magic: bonus };

const weaponShape = {
  ...described('Weapon', 'sword'),
  rarity,
  ...bonuses,
  type: z._default(z.enum(['melee', 'ranged', 'magic']), 'melee'),
  range: z._default(wholeBetween(1, 64), 1),
  damageType: z._default(damageTypeSchema, 'kinetic'),
  /** Left on whoever it hits. */
  inflicts: z._default(z.nullable(effectSchema), null),
};
const armorShape = { ...described('Armour', 'vest'), rarity, ...bonuses, resists: damageTypesSchema };
const meleeReachesOne = z.refine<{ type: string; range: number }>(
  ({ type, range }) => type !== 'melee' || range === 1,
  'is melee, so its range must be 1. Give it the type "ranged" or "magic"',
);

/** In a hand or on a back, the slot goes without saying. */
export const weaponSchema = z
  .strictObject({ slot: z._default(z.literal('weapon'), 'weapon'), ...weaponShape })
  .check(meleeReachesOne);
export const armorSchema = z.strictObject({ slot: z._default(z.literal('armor'), 'armor'), ...armorShape });

export const itemSchema = z.discriminatedUnion('slot', [
  z.strictObject({ slot: z.literal('weapon'), ...weaponShape }).check(meleeReachesOne),
  z.strictObject({ slot: z.literal('armor'), ...armorShape }),
  z.strictObject({ slot: z.literal('consumable'), ...described('Item', 'flask'), rarity, ...powerSchema.shape }),
]);
export type Item = z.infer<typeof itemSchema>;
export type Gear = Exclude<Item, { slot: 'consumable' }>;
export type Consumable = Extract<Item, { slot: 'consumable' }>;

const TROOP_TYPES = ['light_infantry', 'heavy_infantry', 'longbowmen', 'light_cavalry', 'heavy_cavalry'] as const;

/** A battalion under a hero. Its health is its men. */
export const troopsSchema = z.strictObject({
  name: nameSchema,
  type: z.enum(TROOP_TYPES),
  training: wholeBetween(0, 100),
  armament: wholeBetween(0, 100),
});

/** Crew, monsters and battalions all have one. */
export const sheetSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  stats: statsSchema,
  health: z.number(),
  weapon: z.nullable(weaponSchema),
  armor: z.nullable(armorSchema),
  items: z.array(itemSchema),
  abilities: z.array(abilitySchema),
  effects: z.array(effectSchema),
  resists: damageTypesSchema,
  fears: damageTypesSchema,
  troops: z.optional(troopsSchema),
});
export type Sheet = z.infer<typeof sheetSchema>;

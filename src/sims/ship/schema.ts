import * as z from 'zod/mini';
import { type Context, OUTCOMES } from '../../kernel/contract';
import { colourSchema, countSchema, idSchema, nameSchema, numberBetween, wholeBetween } from '../../kernel/fields';
import { SYSTEM_IDS } from './systems';

const systemIdSchema = z.enum(SYSTEM_IDS);
const sideSchema = z.enum(['player', 'enemy']);
export type Side = z.infer<typeof sideSchema>;

// Content

const weaponSpecSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  class: z.enum(['laser']),
  /** A bar of Weapons gives 1 charge a second. */
  charge: numberBetween(0.1, 600),
  damage: wholeBetween(0, 10),
});
export type WeaponSpec = z.infer<typeof weaponSpecSchema>;

/** How the screen draws a hull round the rooms. No rule reads it. */
const lookSchema = z.strictObject({
  /** Lit, middle and shaded. */
  metal: z.tuple([colourSchema, colourSchema, colourSchema]),
  accent: colourSchema,
  nose: z.enum(['wedge', 'needle', 'blunt', 'fork', 'ram']),
  wings: z.enum(['swept', 'forward', 'nacelles', 'blades', 'crescent', 'none']),
  engines: wholeBetween(1, 4),
});
export type Look = z.infer<typeof lookSchema>;

const shipSpecSchema = z.strictObject({
  name: nameSchema,
  hull: wholeBetween(1, 99),
  reactor: wholeBetween(0, 40),
  plan: z.array(z.string()),
  look: lookSchema,
  systems: z.array(z.strictObject({ id: systemIdSchema, bars: wholeBetween(1, 8), power: wholeBetween(0, 8) })),
  weapons: z.array(weaponSpecSchema),
  crew: z.array(z.strictObject({ id: idSchema, name: nameSchema, room: idSchema })),
});
export type ShipSpec = z.infer<typeof shipSpecSchema>;

export const shipSetupSchema = z.strictObject({ player: shipSpecSchema, enemy: shipSpecSchema });
export type ShipSetup = z.infer<typeof shipSetupSchema>;

// Commands

export const shipCommandSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('power'), system: systemIdSchema, level: z.number() }),
  z.strictObject({ kind: z.literal('move_crew'), crew: idSchema, room: idSchema }),
]);
export type ShipCommand = z.infer<typeof shipCommandSchema>;
export type CommandOf<Kind> = Extract<ShipCommand, { kind: Kind }>;

// State

const systemSchema = z.strictObject({ id: systemIdSchema, bars: countSchema, power: countSchema });
export type System = z.infer<typeof systemSchema>;

/** Charge is counted in what one bar gives in one step. */
const weaponSchema = z.strictObject({ charge: z.number() });
export type Weapon = z.infer<typeof weaponSchema>;

const shipSchema = z.strictObject({
  side: sideSchema,
  hull: countSchema,
  flashSteps: countSchema,
  systems: z.array(systemSchema),
  shieldLayers: countSchema,
  shieldSteps: countSchema,
  weapons: z.array(weaponSchema),
});
export type Ship = z.infer<typeof shipSchema>;

const crewSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  side: sideSchema,
  health: countSchema,
  tile: countSchema,
  /** The tiles still to walk. */
  route: z.array(countSchema),
  /** Spent so far on the way to the first of them. */
  walkSteps: countSchema,
});
export type Crew = z.infer<typeof crewSchema>;

export const fightSchema = z.strictObject({
  outcome: z.nullable(z.enum(OUTCOMES)),
  player: shipSchema,
  enemy: shipSchema,
  crew: z.array(crewSchema),
});
export type Fight = z.infer<typeof fightSchema>;

// Events

export type ShipEvent =
  | { kind: 'shot_fired'; side: Side; class: WeaponSpec['class'] }
  | { kind: 'miss'; side: Side }
  | { kind: 'shield_hit'; side: Side; shields: number }
  | { kind: 'hull_hit'; side: Side; damage: number; hull: number }
  | { kind: 'shield_restored'; side: Side; shields: number }
  | { kind: 'crew_arrived'; side: Side; crew: string; room: string };

export type ShipContext = Context<ShipSetup, ShipEvent>;

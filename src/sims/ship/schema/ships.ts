// A ship as it is typed, and as a fight is given it.
import * as z from 'zod/mini';
import { colourSchema, idSchema, nameSchema, wholeBetween } from '../../../kernel/fields';
import { sheetSchema } from '../../crew/schema';
import { droneSpecSchema, weaponSpecSchema } from './armament';
import { augmentSpecSchema } from './augments';
import { bySystemSchema, named, systemIdSchema } from './fields';
import { hazardSpecSchema } from './hazards';
import { perkSchema } from './perks';
import { quirkSchema } from './quirk';
import { speciesSchema } from './species';
import { MOST_TRAITS, traitSchemaWith } from './traits';

export const TEMPERAMENTS = ['brawler', 'volley_gunner', 'boarder', 'ion_jailer', 'coward'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export const PRESETS = ['attack', 'brace', 'run'] as const;
export type PresetId = (typeof PRESETS)[number];
export const savedSplitsSchema = z.partialRecord(z.enum(PRESETS), bySystemSchema);

export const traitDesignSchema = traitSchemaWith(idSchema);
export type TraitDesign = z.infer<typeof traitDesignSchema>;
const traitSpecSchema = traitSchemaWith(droneSpecSchema);
export type TraitSpec = z.infer<typeof traitSpecSchema>;
/** On a ship, with the id of the room where it lives. */
const shipTraitSchema = z.extend(traitSpecSchema, { room: idSchema });
export type ShipTrait = z.infer<typeof shipTraitSchema>;

/** How the screen draws a hull round the rooms. No rule reads it. */
const lookSchema = z.strictObject({
  /** Lit, middle and shaded. */
  metal: z.tuple([colourSchema, colourSchema, colourSchema]),
  accent: colourSchema,
  nose: z.enum(['wedge', 'needle', 'blunt', 'fork', 'ram']),
  wings: z.enum(['swept', 'forward', 'nacelles', 'blades', 'crescent', 'none']),
  engines: wholeBetween(1, 4),
  trim: z.optional(
    z.enum([
      'cargo',
      'rock',
      'gilt',
      'veils',
      'furnace',
      'ribs',
      'chitin',
      'armour',
      'sails',
      'awnings',
      'shrines',
      'warnings',
      'harpoons',
      'proofs',
    ]),
  ),
  /** Where a part of the ship has been shot away. */
  torn: z.optional(z.array(z.enum(['port', 'starboard', 'bow']))),
});
export type HullLook = z.infer<typeof lookSchema>;

const missilesSchema = wholeBetween(0, 99);

/** A web page turns a run of spaces into non-breaking ones. */
const planRowSchema = z.string().check(
  z.overwrite((row) => row.replaceAll('\u00a0', ' ')),
  z.maxLength(33),
);

export const shipDesignSchema = z.strictObject({
  ...named,
  hull: wholeBetween(1, 99),
  reactor: wholeBetween(0, 25),
  /** Left out, it has none in a skirmish, and the usual stock on a voyage. */
  missiles: z.optional(missilesSchema),
  plan: z.array(planRowSchema).check(z.minLength(1), z.maxLength(21)),
  /** Names for the rooms drawn with small letters. */
  holds: z._default(z.record(z.string(), nameSchema), {}),
  look: lookSchema,
  quirk: z.optional(quirkSchema),
  systems: z.array(
    z.strictObject({ id: systemIdSchema, bars: wholeBetween(1, 8), power: z._default(wholeBetween(0, 8), 0) }),
  ),
  weapons: z.array(idSchema).check(z.maxLength(4)),
  drones: z._default(z.array(idSchema).check(z.maxLength(3)), []),
  crew: z.array(z.strictObject({ name: nameSchema, species: idSchema, room: idSchema })).check(z.maxLength(8)),
});
export type ShipDesign = z.infer<typeof shipDesignSchema>;

export const enemyDesignSchema = z.strictObject({
  ...z.omit(shipDesignSchema, { quirk: true }).shape,
  missiles: z._default(missilesSchema, 0),
  /** From 1, a scout, to 5, a cruiser. */
  tier: wholeBetween(1, 5),
  temperament: z.enum(TEMPERAMENTS),
  /** The pool that a voyage draws its traits from. */
  traits: z.optional(z.array(idSchema)),
});

/** The ids of the holds that house its weapons, slot by slot. */
export const gunRoomsSchema = z.optional(z.array(idSchema).check(z.minLength(1), z.maxLength(3)));

/** A design with its ids looked up. */
export const shipSpecSchema = z.object({
  ...shipDesignSchema.shape,
  missiles: missilesSchema,
  weapons: z.array(weaponSpecSchema),
  drones: z.array(droneSpecSchema),
  crew: z.array(
    z.strictObject({
      id: idSchema,
      name: nameSchema,
      species: speciesSchema,
      room: idSchema,
      /** For someone with a past: their wounds and gear, and their seconds of practice at each system. */
      sheet: z.optional(sheetSchema),
      skills: z.optional(bySystemSchema),
      perks: z.optional(z.array(perkSchema)),
    }),
  ),
  gunRooms: gunRoomsSchema,
  /** For a ship that is carried from fight to fight. `hull` stays the most that it can have. */
  startingHull: z.optional(wholeBetween(1, 99)),
  /** The bars that are broken as the fight begins. */
  startsBroken: z.optional(bySystemSchema),
  augments: z.optional(z.array(augmentSpecSchema)),
  /** What the sector, the rank or the day does to this ship. */
  inForce: z.optional(
    z.array(z.pick(hazardSpecSchema, { name: true, description: true, modifiers: true, reactions: true })),
  ),
  savedSplits: z.optional(savedSplitsSchema),
  traits: z.optional(z.array(shipTraitSchema).check(z.maxLength(MOST_TRAITS))),
});
export type ShipSpec = z.infer<typeof shipSpecSchema>;

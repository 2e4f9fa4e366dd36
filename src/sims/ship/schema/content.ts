import * as z from 'zod/mini';
import { colourSchema, idSchema, nameSchema, numberBetween, proseSchema, wholeBetween } from '../../../kernel/fields';
import { abilitySchema, sheetSchema, statsSchema } from '../../crew/schema';
import { scriptSchema } from '../../script/script';
import { SYSTEM_IDS } from '../systems/list';
import { modifiersSchema } from '../modifiers/modifier';
import { reactionsSchema } from '../modifiers/ship-reaction';
import { tuningsSchema } from '../modifiers/tuning';
import { WEAPON_CLASSES } from './weapon-classes';
import { MOST_TRAITS, traitSchemaWith } from './traits';
import { crewAbilitySchema } from '../modifiers/crew-ability';
import { perkSchema } from './perks';
import { quirkSchema } from './quirk';

export const TEMPERAMENTS = ['brawler', 'volley_gunner', 'boarder', 'ion_jailer', 'coward'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export const systemIdSchema = z.enum(SYSTEM_IDS);

export const bySystemSchema = z.partialRecord(systemIdSchema, z.number());
export type BySystem = z.infer<typeof bySystemSchema>;

export const PRESETS = ['attack', 'brace', 'run'] as const;
export type PresetId = (typeof PRESETS)[number];
export const savedSplitsSchema = z.partialRecord(z.enum(PRESETS), bySystemSchema);

const named = { id: idSchema, name: nameSchema, description: proseSchema };
const percent = z._default(wholeBetween(0, 100), 0);

/** How often stores and rewards offer a thing. Left out, it is common. */
const rarity = z.optional(z.enum(['common', 'uncommon', 'rare']));
export type GearRarity = NonNullable<z.infer<typeof rarity>>;

/** What a shot does when it lands. */
const payloadSchema = z.strictObject({
  class: z.enum(WEAPON_CLASSES),
  /** Bolts or fragments; for a beam, the rooms that it sweeps. */
  shots: z._default(wholeBetween(1, 8), 1),
  /** For an ion weapon, the bars that it locks. */
  damage: wholeBetween(0, 10),
  /** Shield layers that it ignores. */
  pierce: z._default(wholeBetween(0, 4), 0),
  /** On top of the 15 for each point of damage. */
  crewDamage: z._default(wholeBetween(0, 100), 0),
  firePercent: percent,
  breachPercent: percent,
  /** Hull that a hit takes on top of its damage. It is all that an ion bolt or a bomb takes. */
  hullDamage: z.optional(wholeBetween(1, 10)),
  /** The rooms that a hit goes on to, each next door to the last. They suffer as the first does, but the hull only once. */
  chain: z.optional(wholeBetween(1, 4)),
  /** Points of evasion that it ignores. */
  tracking: z.optional(wholeBetween(1, 100)),
  /** For a beam: at each of its first so many rooms, it burns off a layer if the shields stop it. */
  strips: z.optional(wholeBetween(1, 8)),
  /** Crew in a room that it hits can neither work nor walk for this long. */
  stunSeconds: z.optional(numberBetween(0.5, 30)),
  /** Its fires cannot be put out for this long, except by lack of air. */
  clingSeconds: z.optional(numberBetween(0.5, 30)),
  /** For an ion bolt: how long its locks last, if not the usual time. */
  lockSeconds: z.optional(numberBetween(0.5, 30)),
});
export type Payload = z.infer<typeof payloadSchema>;

export const weaponSpecSchema = z.strictObject({
  ...named,
  rarity,
  ...payloadSchema.shape,
  draw: wholeBetween(1, 4),
  /** A bar of Weapons gives 1 charge a second. */
  charge: numberBetween(0.1, 600),
  /** Its shots load one by one, and a volley fires those that are ready. */
  loadsSingly: z.optional(z.literal(true)),
  /** Each firing in a row, up to `times`, leaves it that much more of its charge. Running empty starts it over. */
  windUp: z.optional(z.strictObject({ percent: wholeBetween(1, 20), times: wholeBetween(1, 4) })),
  /** A missile or a bomb that takes none from the ship's stock. */
  makesOwnAmmo: z.optional(z.literal(true)),
});
export type WeaponSpec = z.infer<typeof weaponSpecSchema>;

const drone = { ...named, rarity, draw: wholeBetween(1, 4) };
const intervalSchema = numberBetween(0.5, 60);

export const droneSpecSchema = z.discriminatedUnion('role', [
  z.strictObject({ ...drone, role: z.literal('attack'), seconds: intervalSchema, payload: payloadSchema }),
  z.strictObject({
    ...drone,
    role: z.literal('defence'),
    seconds: intervalSchema,
    stops: z.array(z.enum(['missile', 'flak', 'laser', 'ion', 'asteroid'])),
    hitPercent: wholeBetween(1, 100),
  }),
  z.strictObject({ ...drone, role: z.literal('repair'), handiness: numberBetween(0.1, 5) }),
  /** `seconds` is the time to get aboard, and to build another when the crew have destroyed it. */
  z.strictObject({
    ...drone,
    role: z.literal('boarding'),
    seconds: intervalSchema,
    health: wholeBetween(1, 500),
    secondsPerBar: intervalSchema,
    /** To one of the crew in its room, a second. */
    crewDamage: wholeBetween(0, 100),
  }),
  z.strictObject({
    ...drone,
    role: z.literal('hunter'),
    seconds: intervalSchema,
    hitPercent: wholeBetween(1, 100),
    /** How long a drone that it hits is out of action. */
    downSeconds: intervalSchema,
  }),
  z.strictObject({ ...drone, role: z.literal('shield'), seconds: intervalSchema }),
  /** `patches` is the most hull that it puts back in one fight. */
  z.strictObject({ ...drone, role: z.literal('hull'), seconds: intervalSchema, patches: wholeBetween(1, 20) }),
]);
export type DroneSpec = z.infer<typeof droneSpecSchema>;
export type DroneOf<Role extends DroneSpec['role']> = Extract<DroneSpec, { role: Role }>;

export const SPECIES_BODIES = ['human', 'stone', 'insect', 'machine', 'wisp'] as const;

export const speciesSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  description: proseSchema,
  stats: statsSchema,
  /** They count aboard a ship, in a fight. */
  modifiers: modifiersSchema('crew'),
  ability: z.optional(crewAbilitySchema),
  /** What they can do on the grid, in a boarding action on their own ship. */
  deckAbility: z.optional(abilitySchema),
  /** How the screen draws them. */
  body: z.enum(SPECIES_BODIES),
  skin: colourSchema,
});
export type Species = z.infer<typeof speciesSchema>;

export const BUILDS = ['missiles', 'beams', 'ions', 'drones', 'boarding', 'lasers'] as const;
export type Build = (typeof BUILDS)[number];

/** With the words for its rules added to its description, which may then be longer than one that is typed. */
export const augmentSpecSchema = z.strictObject({
  ...named,
  description: z.string(),
  rarity,
  price: wholeBetween(1, 999),
  modifiers: modifiersSchema('ship', 'crew', 'voyage'),
  reactions: reactionsSchema,
  tunings: tuningsSchema,
  /** The ways of fighting that it is for. With none it suits any ship. No rule reads it. */
  suits: z.optional(z.array(z.enum(BUILDS)).check(z.maxLength(BUILDS.length))),
});
export type AugmentSpec = z.infer<typeof augmentSpecSchema>;

/** The skies that the screen can draw. No rule reads one. */
const HAZARD_LOOKS = ['none', 'asteroid_field', 'solar_flare', 'nebula', 'ion_storm'] as const;
export type HazardLook = (typeof HAZARD_LOOKS)[number];

/** The id of open space. */
export const NO_HAZARD = 'none';
export const FLARE_WARNING_SECONDS = 5;

const gapSchema = numberBetween(1, 600);
const strikesSchema = z
  .strictObject({
    /** The shortest and the longest wait for the next. */
    seconds: z.tuple([gapSchema, gapSchema]),
    /** A flare is announced before it comes. */
    flare: z._default(z.boolean(), false),
  })
  .check(
    z.refine(({ seconds }) => seconds[0] <= seconds[1], 'must give the shorter wait first'),
    z.refine(
      ({ seconds, flare }) => !flare || seconds[0] >= FLARE_WARNING_SECONDS + 1,
      `must wait at least ${FLARE_WARNING_SECONDS + 1} seconds, to leave time for a flare's warning`,
    ),
  );

/** It acts on both ships alike. */
export const hazardSpecSchema = z.strictObject({
  ...named,
  description: z.string(),
  look: z.enum(HAZARD_LOOKS),
  strikes: z.optional(strikesSchema),
  modifiers: modifiersSchema('ship', 'crew'),
  reactions: reactionsSchema,
});
export type HazardSpec = z.infer<typeof hazardSpecSchema>;

/** As they are typed: the description may be left out. */
const typed = { description: z._default(proseSchema, '') };
export const augmentDesignSchema = z.extend(augmentSpecSchema, typed);
export const hazardDesignSchema = z.extend(hazardSpecSchema, typed);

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
export type EnemyDesign = z.infer<typeof enemyDesignSchema>;

/** The ids of the holds that house its weapons, slot by slot. */
export const gunRoomsSchema = z.optional(z.array(idSchema).check(z.minLength(1), z.maxLength(3)));

/** A design with its ids looked up. */
const shipSpecSchema = z.object({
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

const on = z._default(z.boolean(), true);

/** The parts of the engine that a scenario can leave out. The defaults are full combat. */
export const rulesSchema = z.strictObject({
  /** Shots are aimed at rooms, and damage what is in them. Without it a weapon fires by itself at the hull. */
  aiming: on,
  /** Shots take time to cross. */
  flight: on,
  /** Charge drains while Weapons has no power. */
  chargeDrain: on,
  /** Shields start down, and their timer counts on while they are full or unpowered. */
  shieldBanking: z._default(z.boolean(), false),
  /** Evasion builds at one bar a second. */
  engineSpool: on,
  jumpDrive: on,
  /** Crew man, mend and fight, the helm needs a pilot, and air and fire matter. */
  crewWork: on,
  /** The inside of the other ship is known only through Sensors. */
  sensors: on,
  presets: on,
});
export type Rules = z.infer<typeof rulesSchema>;

/** Shots at random rooms that come from no system, so breaking Weapons cannot stop them. */
const surgeSchema = z.strictObject({
  kind: z.literal('surge'),
  name: nameSchema,
  /** What the player should do about it. */
  advice: proseSchema,
  warningSeconds: numberBetween(1, 30),
  payload: payloadSchema,
  salvos: wholeBetween(1, 20),
  /** It comes again at this interval, with `growth` more salvos each time. */
  repeat: z.optional(z.strictObject({ seconds: numberBetween(5, 600), growth: numberBetween(0, 5) })),
});
export type Surge = z.infer<typeof surgeSchema>;

export const shipScriptSchema = scriptSchema(
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('after_seconds'), seconds: numberBetween(0, 3600) }),
    z.strictObject({ kind: z.literal('enemy_hull'), atMost: wholeBetween(1, 99) }),
    z.strictObject({ kind: z.literal('enemy_crew_lost') }),
  ]),
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('say'), speaker: idSchema, name: nameSchema, line: proseSchema }),
    surgeSchema,
    /** From now on the enemy never flees, surrenders or tires, and fights on with nobody alive. */
    z.strictObject({ kind: z.literal('last_stand') }),
  ]),
);
export type ShipScript = z.infer<typeof shipScriptSchema>;

export const shipSetupSchema = z.strictObject({
  rules: rulesSchema,
  player: shipSpecSchema,
  enemy: shipSpecSchema,
  /** Null for a ship that nobody commands. */
  captain: z.nullable(z.enum(TEMPERAMENTS)),
  hazard: hazardSpecSchema,
  script: z.optional(shipScriptSchema),
  /** False for an enemy that only waits once it is beaten. */
  lastMoves: z.optional(z.literal(false)),
});
export type ShipSetup = z.infer<typeof shipSetupSchema>;

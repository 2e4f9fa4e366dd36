import * as z from 'zod/mini';
import type { RoomKind } from '../../derelict/schema';
import { colourSchema, idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import type { Item } from '../../crew/schema';
import type { Team } from '../../hockey/schema';
import {
  type AugmentSpec,
  type DroneSpec,
  type HazardSpec,
  type Perk,
  shipDesignSchema,
  type ShipSetup,
  type ShipSpec,
  type Temperament,
  TEMPERAMENTS,
  type TraitSpec,
  type WeaponSpec,
  type Species,
} from '../../ship/schema';
import type { Fighter, Monster } from '../../battle/schema';
import { musicSchema } from './music';
import { type RuleChange, ruleChangeSchema } from './rule-changes';
import { SECTORS_IN_A_VOYAGE, type WrittenEvent } from './written-events';
import type { Feat } from '../feats/schema';

const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type DifficultyId = (typeof DIFFICULTIES)[number];

export const LANDMARKS = [
  'planet',
  'ringed_planet',
  'shattered_planet',
  'farm_moons',
  'sun',
  'eclipse',
  'clouds',
  'lightning',
  'wisps',
  'rocks',
  'toll_gates',
  'foundries',
  'hulks',
  'hives',
  'shipyards',
  'lighthouse',
  'big_tops',
  'shrines',
  'buoys',
  'herd',
  'corrections',
] as const;
export type Landmark = (typeof LANDMARKS)[number];

export const INNER_COLUMNS = 5;

/** How a sector's map is laid out. */
const shapeSchema = z.strictObject({
  name: nameSchema,
  /** The beacons in each column between the way in and the exit. One column may get one more. */
  columns: z.array(wholeBetween(2, 4)).check(z.length(INNER_COLUMNS)),
  /** For each column, the ends included: where it lies in the height to spare, from 0 at the top to 100. */
  path: z.array(wholeBetween(0, 100)).check(z.length(INNER_COLUMNS + 2)),
  /** How much of the map's height a column of four takes. */
  spreadPercent: z._default(wholeBetween(70, 100), 100),
  /** How many of the neighbours in a column are linked. */
  sidewaysPercent: z._default(wholeBetween(0, 100), 75),
});
export type MapShape = z.infer<typeof shapeSchema>;

export const sectorSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  description: proseSchema,
  colour: colourSchema,
  /** Its sky: the haze on the left and on the right, and what is seen in it, from far to near. */
  look: z.optional(
    z.strictObject({
      haze: z.tuple([colourSchema, colourSchema]),
      landmarks: z.array(z.enum(LANDMARKS)).check(z.maxLength(4)),
    }),
  ),
  music: z.optional(musicSchema),
  /** Where in a voyage it can come, from 1. */
  numbers: z.array(wholeBetween(1, SECTORS_IN_A_VOYAGE)).check(z.minLength(1)),
  /** It is hidden until an event sets this flag. */
  flag: z.optional(idSchema),
  rule: z.optional(ruleChangeSchema),
  shape: z.optional(shapeSchema),
  /** Besides the way in, the exit and the station. Beacons left over hold events. */
  beacons: z.strictObject({
    hostile: wholeBetween(0, 6),
    distress: wholeBetween(0, 3),
    derelict: wholeBetween(0, 3),
    store: wholeBetween(1, 3),
  }),
  hazards: z.array(idSchema),
  hazardPercent: wholeBetween(0, 100),
  fleetPacePercent: z._default(wholeBetween(50, 200), 100),
  /** Who is for hire here, and how half of its captains fight. */
  species: z.optional(idSchema),
  temperament: z.optional(z.enum(TEMPERAMENTS)),
});
export type Sector = z.infer<typeof sectorSchema>;

export const difficultySchema = z.strictObject({
  id: z.enum(DIFFICULTIES),
  name: nameSchema,
  description: proseSchema,
  payPercent: wholeBetween(10, 500),
  scorePercent: wholeBetween(10, 500),
  /** Bars added to each enemy ship, by sector, and to the flagship. */
  enemyBars: z.array(wholeBetween(0, 12)).check(z.length(SECTORS_IN_A_VOYAGE)),
  /** Hull added to each enemy ship, by sector. The flagship gets the last sector's. */
  enemyHull: z.array(wholeBetween(0, 20)).check(z.length(SECTORS_IN_A_VOYAGE)),
  /** For an enemy that is not a named captain. */
  mostTraits: wholeBetween(0, 2),
  flagshipBars: wholeBetween(0, 12),
});
export type Difficulty = z.infer<typeof difficultySchema>;

/** What a ship takes on a voyage beyond its design. */
export const outfitSchema = z.strictObject({
  ship: idSchema,
  reactor: z._default(wholeBetween(0, 8), 0),
  /** On top of the usual stock. */
  missiles: z._default(wholeBetween(0, 60), 0),
  weapons: z._default(shipDesignSchema.shape.weapons, []),
  crew: z._default(shipDesignSchema.shape.crew, []),
  augments: z._default(z.array(idSchema).check(z.maxLength(5)), []),
});

export interface Captain {
  name: string;
  /** The id of a portrait. */
  speaker: string;
  greeting: string;
  beaten: string;
  script: NonNullable<ShipSetup['script']>;
}

export interface Enemy {
  spec: ShipSpec;
  tier: number;
  temperament: Temperament;
  /** With none, it is met in any sector whose number is its tier. */
  sectors: string[];
  isFleet: boolean;
  /** The ids that it draws from. */
  traits: string[];
  weaponPools?: string[][];
  dronePools?: string[][];
  captain?: Captain;
}

export interface FlagshipPhase extends Pick<Enemy, 'spec' | 'temperament'> {
  title: string;
  briefing: string;
  script: NonNullable<ShipSetup['script']>;
}

export interface Flagship {
  id: string;
  name: string;
  description: string;
  victory: string;
  phases: FlagshipPhase[];
}

export interface VoyageSetup {
  /** With its crew as the player named them, and its outfit aboard. */
  ship: ShipSpec;
  difficulty: Difficulty;
  /** 0 for none. */
  rank: number;
  /** Those of the rank and of the day. */
  ruleChanges: RuleChange[];
  /** The events that the player met on earlier voyages, oldest first. */
  seenBefore: string[];
  /** What the prologue left behind. */
  flags: string[];
  sectors: Sector[];
  /** The written events. Saves hold a hash of the setup, so this key keeps its released spelling. */
  stories: WrittenEvent[];
  enemies: Enemy[];
  /** Those that may wait at the end. */
  flagships: Flagship[];
  weapons: WeaponSpec[];
  drones: DroneSpec[];
  augments: AugmentSpec[];
  hazards: HazardSpec[];
  traits: TraitSpec[];
  species: Species[];
  perks: Perk[];
  /** Those of this ship. */
  feats: Feat[];
  items: Item[];
  monsters: Monster[];
  roomKinds: RoomKind[];
  /** Each new hand is armed and trained like one of these. */
  kits: Fighter[];
  teams: Team[];
  odds: { home: string; away: string; homePercent: number }[];
  names: { crew: string[]; beacons: string[]; wrecks: string[]; stations: string[] };
}

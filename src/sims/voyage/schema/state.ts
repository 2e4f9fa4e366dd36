import * as z from 'zod/mini';
import { countSchema, idSchema, nameSchema, wholeBetween } from '../../../kernel/fields';
import { nestedSchema } from '../../../kernel/nested';
import { sheetSchema } from '../../crew/schema';
import { derelictSchema, derelictSetupSchema } from '../../derelict/schema';
import { flawSchema, matchSchema, matchSetupSchema } from '../../hockey/schema';
import { fightSchema, MOMENTS, PRESETS, savedSplitsSchema, shipSetupSchema, systemIdSchema } from '../../ship/schema';
import { battleSchema, lineupSchema } from '../../battle/schema';
import { MOST } from '../limits';
import { GOODS, mountSchema, teamSideSchema, WATCHING } from './commands';
import { seasonSchema } from './season';
import { type EffectsSchema, foesSchema, prizeSchema, threatSchema } from './written-events';
import { featTallySchema } from '../feats/schema';

const memberSchema = z.strictObject({
  sheet: sheetSchema,
  species: idSchema,
  /** Seconds of practice at each system. */
  skills: z.partialRecord(systemIdSchema, z.number()),
  /** The room where they start a fight. */
  post: idSchema,
  injured: z.boolean(),
  /** What these add to the sheet is on it. */
  perks: z.optional(z.array(idSchema)),
  /** They may take one perk from each, in turn. */
  offers: z.optional(z.array(z.array(idSchema).check(z.minLength(1))).check(z.minLength(1))),
});
export type Member = z.infer<typeof memberSchema>;

const voyageShipSchema = z.strictObject({
  hull: countSchema,
  reactor: countSchema,
  /** Replaced whole, never changed, so that its deck is worked out once. */
  drawing: z.strictObject({ plan: z.array(z.string()), holds: z.record(z.string(), z.string()) }),
  systems: z.array(
    /** `broken` is what boarders left, for the crew to mend in the next ship fight. */
    z.strictObject({ id: systemIdSchema, bars: countSchema, broken: z.optional(countSchema) }),
  ),
  weapons: z.array(idSchema),
  drones: z.array(idSchema),
  augments: z.array(idSchema),
  cargo: z.array(z.strictObject({ mount: mountSchema, id: idSchema })),
  /** Crew gear that nobody has. */
  locker: z.array(idSchema),
  /** As the captain left them in the last fight. */
  ties: z.array(z.strictObject({ preset: z.enum(PRESETS), moment: z.enum(MOMENTS) })),
  standingOrder: z.boolean(),
  /** From its quirk: the most crew, and the only weapons that its slots take. */
  berths: z.optional(wholeBetween(1, MOST.crew)),
  mountable: z.optional(z.array(idSchema)),
  holdsFire: z.optional(z.boolean()),
  /** Only the presets that the captain has saved over. The rest follow the ship as it grows. */
  savedSplits: z.optional(savedSplitsSchema),
});
export type VoyageShip = z.infer<typeof voyageShipSchema>;

const wareSchema = z.strictObject({
  kind: z.enum([...GOODS, 'crew', 'fuel', 'missiles', 'hull']),
  /** Of the weapon, the system, the species and so on. */
  of: idSchema,
  /** For someone who is for hire. */
  name: z.optional(nameSchema),
  price: countSchema,
  left: countSchema,
});
export type Ware = z.infer<typeof wareSchema>;

const BEACON_KINDS = ['entry', 'plain', 'hostile', 'distress', 'derelict', 'store', 'station', 'exit'] as const;
export type BeaconKind = (typeof BEACON_KINDS)[number];

const beaconSchema = z.strictObject({
  name: z.string(),
  kind: z.enum(BEACON_KINDS),
  x: z.int(),
  y: z.int(),
  links: z.array(countSchema),
  hazard: idSchema,
  /** The event that waits here. */
  quest: z.nullable(idSchema),
  /** Once a store has opened here. */
  wares: z.nullable(z.array(wareSchema)),
  /** The enemy whose named captain waits here. */
  captain: z.optional(idSchema),
});
export type Beacon = z.infer<typeof beaconSchema>;

const chartSchema = z.strictObject({
  sector: idSchema,
  /** The first is the way in, and the last the exit. */
  beacons: z.array(beaconSchema),
  /** Every beacon reached, in order. The last is where the ship is. */
  trail: z.array(countSchema),
  /** How far across the map the fleet's front has come. */
  fleetAt: z.int(),
  isCharted: z.boolean(),
  /** Charts that were found at the exit are of the next sector. */
  isNextCharted: z.optional(z.boolean()),
  /** The sectors that the exit offers. */
  onward: z.array(idSchema),
});
export type Chart = z.infer<typeof chartSchema>;

const lineSchema = z.strictObject({
  about: z.enum([...GOODS, 'crew', 'fuel', 'missiles', 'hull', 'scrap', 'fleet', 'map']),
  text: z.string(),
  /** What there is to know about it. */
  note: z.optional(z.string()),
  isLoss: z.boolean(),
});
/** One thing gained or lost, in words. */
export type ReportLine = z.infer<typeof lineSchema>;

const dangerSchema = (effects: EffectsSchema) =>
  z.discriminatedUnion('kind', [
    threatSchema(effects),
    z.strictObject({ kind: z.literal('fleet') }),
    z.strictObject({ kind: z.literal('flagship'), phase: countSchema }),
  ]);
export type Danger = z.infer<ReturnType<typeof dangerSchema>>;

/** How a ship fight was won, as far as its pay goes. */
export type Win = 'destroyed' | 'overloaded' | 'surrendered' | 'crew_lost';

const reportFields = {
  title: z.string(),
  text: z.string(),
  lines: z.array(lineSchema),
};
const wagerSchema = z.strictObject({ team: teamSideSchema, stake: countSchema, pays: countSchema });

export const sceneSchema = (effects: EffectsSchema, spoils: EffectsSchema) =>
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('map') }),
    z.strictObject({ kind: z.literal('story'), id: idSchema }),
    /** What has just happened. A reward also holds what is still to be collected. */
    z.strictObject({ kind: z.literal('report'), ...reportFields, next: z.nullable(dangerSchema(effects)) }),
    z.strictObject({
      kind: z.literal('reward'),
      ...reportFields,
      next: z.nullable(dangerSchema(effects)),
      spoils: z.array(spoils),
    }),
    z.strictObject({
      kind: z.literal('muster'),
      mission: z.enum(['derelict', 'boarding']),
      name: z.string(),
      depth: countSchema,
      rooms: countSchema,
      foes: foesSchema,
      prize: prizeSchema(effects),
    }),
    z.strictObject({
      kind: z.literal('station'),
      home: idSchema,
      away: idSchema,
      flaw: z.optional(flawSchema),
      /** Of the season. A friendly has none. */
      round: z.optional(countSchema),
    }),

    z.strictObject({
      kind: z.literal('ship'),
      game: nestedSchema(shipSetupSchema, fightSchema),
      danger: dangerSchema(effects),
      /** Seeds what winning it pays, so that terms can be shown before they are taken. */
      luck: z.optional(countSchema),
    }),
    z.strictObject({
      kind: z.literal('tactics'),
      game: nestedSchema(z.strictObject({ lineup: lineupSchema }), battleSchema),
      prize: prizeSchema(effects),
    }),
    z.strictObject({
      kind: z.literal('derelict'),
      game: nestedSchema(derelictSetupSchema, derelictSchema),
      prize: prizeSchema(effects),
    }),
    z.strictObject({
      kind: z.literal('hockey'),
      game: nestedSchema(matchSetupSchema, matchSchema),
      wager: z.nullable(wagerSchema),
      guest: z.nullable(idSchema),
      watch: z.enum(WATCHING),
      round: z.optional(countSchema),
    }),
  ]);
export type Scene = z.infer<ReturnType<typeof sceneSchema>>;
export type SceneOf<Kind> = Extract<Scene, { kind: Kind }>;
export type Encounter = Extract<Scene, { game: unknown }>;
export type EncounterKind = Encounter['kind'];

const recordSchema = z.strictObject({
  /** The sectors left behind, each with the beacons reached in it. */
  legs: z.array(
    z.strictObject({
      sector: idSchema,
      stops: z.array(z.strictObject({ x: z.int(), y: z.int(), kind: z.enum(BEACON_KINDS) })),
    }),
  ),
  /** Every ship fought. */
  fights: z.array(
    z.strictObject({
      name: z.string(),
      sector: countSchema,
      hazard: idSchema,
      hullLost: countSchema,
      won: z.boolean(),
    }),
  ),
  scrapEarned: countSchema,
  vaults: countSchema,
  feats: z.optional(featTallySchema),
  fallen: z.array(z.string()),
  /** One for each of the last of `fallen`: a save from before these were kept has none for the first. */
  graves: z.optional(
    /** `stop` counts the beacons reached in that sector, from 0. `text` is where they died. */
    z.array(
      z.strictObject({ name: z.string(), species: idSchema, sector: countSchema, stop: countSchema, text: z.string() }),
    ),
  ),
  /** What filled the room where the last of the crew died, if a ship fight killed them and left the hull. */
  lostTo: z.optional(z.enum(['fire', 'air'])),
  /** Where each flag was set, counted as for `graves`. */
  flagged: z.optional(z.array(z.strictObject({ flag: idSchema, sector: countSchema, stop: countSchema }))),
  journal: z.array(z.strictObject({ sector: countSchema, text: z.string() })),
});
export type VoyageRecord = z.infer<typeof recordSchema>;

const idsSchema = z.array(idSchema);
/** A design, and what it drew from its pools. */
const sightingSchema = z.strictObject({
  enemy: idSchema,
  tier: wholeBetween(1, 5),
  weapons: idsSchema.check(z.maxLength(MOST.weapon)),
  drones: idsSchema.check(z.maxLength(MOST.drone)),
  traits: idsSchema,
});
export type Sighting = z.infer<typeof sightingSchema>;

/** A column of sectors for each number in the voyage. Each sector names those that its exit leads to. */
const treeSchema = z.array(z.array(z.strictObject({ id: idSchema, onward: idsSchema })));
export type SectorTree = z.infer<typeof treeSchema>;

export const voyageSchemaWith = (scene: ReturnType<typeof sceneSchema>) =>
  z.strictObject({
    ending: z.nullable(z.enum(['flagship_beaten', 'ship_lost', 'crew_lost'])),
    /** From 1. */
    sector: countSchema,
    chart: chartSchema,
    /** A save from before there were trees gets one at its next exit. */
    tree: z.optional(treeSchema),
    scene,
    ship: voyageShipSchema,
    fuel: countSchema,
    scrap: countSchema,
    missiles: countSchema,
    crew: z.array(memberSchema),
    /** Whom the last event was about. */
    featured: idSchema,
    /** How many have ever been aboard, so that no id is used twice. */
    signedOn: countSchema,
    /** Streams drawn on since the last jump. */
    draws: countSchema,
    seen: z.array(idSchema),
    flags: z.array(idSchema),
    /** Quests that wait for a later sector. */
    quests: z.array(idSchema),
    /** The ship that the scene has announced, until its fight begins. */
    sighted: z.optional(sightingSchema),
    /** What was last met at this beacon. It is only drawn: no rule reads it. */
    look: z.optional(z.strictObject({ kind: z.enum(['event', 'beaten', 'wreck']), id: idSchema })),
    /** The ships fought so far, in order. */
    met: z.optional(z.array(z.pick(sightingSchema, { enemy: true, traits: true }))),
    /** A save from before there were seasons gets one at its next command. */
    season: z.optional(seasonSchema),
    /** The one that waits at the end. */
    flagship: z.optional(idSchema),
    record: recordSchema,
  });
export type Voyage = z.infer<ReturnType<typeof voyageSchemaWith>>;

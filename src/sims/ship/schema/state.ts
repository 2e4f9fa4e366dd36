import * as z from 'zod/mini';
import { OUTCOMES } from '../../../kernel/contract';
import { countSchema, idSchema } from '../../../kernel/fields';
import { sheetSchema } from '../../crew/schema';
import { MOMENTS } from './commands';
import { bySystemSchema, systemIdSchema } from './fields';
import { PRESETS } from './ships';

const sideSchema = z.enum(['player', 'enemy']);
export type Side = z.infer<typeof sideSchema>;

const systemSchema = z.strictObject({
  id: systemIdSchema,
  bars: countSchema,
  power: countSchema,
  broken: countSchema,
  /** For one with two rooms: of those broken, the most that can be in the second. */
  brokenApart: z.optional(countSchema),
  /** For Weapons with gun rooms: of those broken, how many are in each. */
  brokenGuns: z.optional(z.array(countSchema)),
  /** Power lost to broken or locked bars, which comes back with them. */
  shed: countSchema,
  /** Steps left on each bar that ions have locked. */
  locks: z.array(countSchema),
  /** Towards mending a bar, and towards fire or boarders breaking one: each from 0 to 1. */
  mending: z.number(),
  wear: z.number(),
  /** What the crew manning it add, in percent. */
  manning: countSchema,
  hacked: z.boolean(),
  /** The timed effect under way, and the power that it needs to go on. */
  effect: z.nullable(z.strictObject({ steps: countSchema, power: countSchema })),
  rechargeSteps: z.number(),
  /** Bars that the crew in its room give it, which the reactor does not pay for. */
  freePower: z.optional(countSchema),
  /** What it has built up, from 0 to 1. Absent from a system that builds up nothing. */
  charge: z.optional(z.number()),
});
export type System = z.infer<typeof systemSchema>;

const weaponSchema = z.strictObject({
  /** Counted in what one bar gives in one step. */
  charge: z.number(),
  armed: z.boolean(),
  hold: z.boolean(),
  /** The index of a room on the other ship. */
  target: z.nullable(countSchema),
  /** The room that a beam has been drawn towards. Without one it takes the best line. */
  farEnd: z.optional(countSchema),
  /** Firings in a row, for a weapon that winds up. */
  windUps: z.optional(countSchema),
});
export type Weapon = z.infer<typeof weaponSchema>;

const droneSchema = z.strictObject({
  on: z.boolean(),
  chargeSteps: z.number(),
  /** The step at which it recovers from a hunter's hit. */
  downUntil: z.optional(countSchema),
  /** For a boarding drone: the index of its room on the other ship. */
  aboard: z.optional(z.strictObject({ room: countSchema, health: z.number() })),
  /** The hull that it has put back in this fight. */
  patched: z.optional(countSchema),
});
export type Drone = z.infer<typeof droneSchema>;

const roomSchema = z.strictObject({
  /** In percent. */
  air: z.number(),
  /** Tiles alight. */
  fire: z.number(),
  breaches: countSchema,
  sealing: z.number(),
  /** The step from which its fire can be fought. */
  clingsUntil: z.optional(countSchema),
  /** By someone in it. */
  isSealed: z.optional(z.literal(true)),
});
export type Room = z.infer<typeof roomSchema>;

const presetSchema = z.strictObject({
  id: z.enum(PRESETS),
  power: bySystemSchema,
  moment: z.nullable(z.enum(MOMENTS)),
});
export type Preset = z.infer<typeof presetSchema>;

const shipSchema = z.strictObject({
  side: sideSchema,
  hull: countSchema,
  flashSteps: countSchema,
  systems: z.array(systemSchema),
  powerMovedAt: z.nullable(countSchema),
  /** Bars on top of the reactor's, for now. */
  extraPower: z.optional(countSchema),
  /** Of the Capacitor's latest burst: the split as it began, and the bars that each system gave back for it. */
  burst: z.optional(z.strictObject({ before: bySystemSchema, returned: bySystemSchema })),
  presets: z.array(presetSchema),
  /** Those that held when last checked: a preset answers only a moment's beginning. */
  moments: z.array(z.enum(MOMENTS)),
  shieldLayers: countSchema,
  shieldSteps: z.number(),
  spoolSteps: countSchema,
  jumpCharge: countSchema,
  missiles: countSchema,
  weapons: z.array(weaponSchema),
  /** When it last opened fire, and how long after the time before: the rhythm that anyone can hear. */
  firedAt: countSchema,
  firingGap: z.nullable(countSchema),
  drones: z.array(droneSchema),
  /** In the deck's order, as are the doors: true is open. */
  rooms: z.array(roomSchema),
  doors: z.array(z.boolean()),
  standingOrder: z.boolean(),
  /** The step at which each reaction that has been used can be used again, by its place among the ship's. */
  reactionsReadyAt: z.optional(z.record(z.string(), countSchema)),
  /** It blew itself up. */
  overloaded: z.optional(z.literal(true)),
});
export type Ship = z.infer<typeof shipSchema>;

const TASKS = [
  'idle',
  'walking',
  'forcing_door',
  'fighting',
  'sabotaging',
  'firefighting',
  'sealing',
  'mending',
  'healing',
  'manning',
  'stunned',
] as const;
export type Task = (typeof TASKS)[number];

/** The modifiers of that species' ability, until that step. With a tile, only while they stay on it. */
const boostSchema = z.strictObject({ species: idSchema, endsAt: countSchema, tile: z.optional(countSchema) });
export type Boost = z.infer<typeof boostSchema>;

const crewSchema = z.strictObject({
  ...sheetSchema.shape,
  side: sideSchema,
  /** Their place in their own ship's crew list. */
  number: countSchema,
  /** Seconds of practice at each system. */
  skills: bySystemSchema,
  aboard: sideSchema,
  tile: countSchema,
  /** The tiles still to walk. */
  route: z.array(countSchema),
  /** Spent so far on the way to the first of them, and on a door that bars it. */
  walkSteps: countSchema,
  doorSteps: countSchema,
  station: idSchema,
  /** Sent here by name, so the standing order leaves them be. */
  posted: z.boolean(),
  task: z.enum(TASKS),
  stunnedUntil: z.optional(countSchema),
  /** Kept only for crew who are carried from fight to fight. */
  lowestHealth: z.optional(z.number()),
  /** The step at which their ability can be used again. */
  abilityReadyAt: z.optional(countSchema),
  boosts: z.optional(z.array(boostSchema)),
  /** By the other ship's Mind control. */
  isControlled: z.optional(z.literal(true)),
  /** For one of the fallen in a Clone bay: how far grown, from 0 to 1, and how long it has not been working. */
  clone: z.optional(z.strictObject({ growth: z.number(), failingSteps: countSchema })),
  /** Fallen, and beyond any Clone bay. */
  isLost: z.optional(z.literal(true)),
  wasCloned: z.optional(z.literal(true)),
});
export type Crew = z.infer<typeof crewSchema>;

/** A surge's slot is its event's place in the script. */
const sourceSchema = z.strictObject({
  side: sideSchema,
  mount: z.enum(['weapon', 'drone', 'surge', 'artillery', 'reaction', 'shields']),
  slot: countSchema,
});
export type ShotSource = z.infer<typeof sourceSchema>;

/** Drones and rocks come too often, or too singly, to brace for. */
export function isVolleyShot(from: ShotSource | null): boolean {
  return from !== null && from.mount !== 'drone' && from.mount !== 'reaction';
}

const shotSchema = z.strictObject({
  id: countSchema,
  /** The ship that it is flying at. */
  at: sideSchema,
  /** Null for an asteroid. */
  from: z.nullable(sourceSchema),
  /** One room, or each that a beam will sweep. */
  rooms: z.array(countSchema),
  /** Negative while it waits its turn in a volley. */
  ageSteps: z.int(),
  flightSteps: countSchema,
  /** The layers that it ignores, if that is not its weapon's own figure. */
  pierce: z.optional(countSchema),
});
export type Shot = z.infer<typeof shotSchema>;

const progressSchema = z.strictObject({
  /** The events that have fired, in order, and the step of each. */
  fired: z.array(z.strictObject({ id: idSchema, at: countSchema })),
  /** Each surge still to come: its event's place in the script, its step, and how often it has come before. */
  surges: z.array(z.strictObject({ slot: countSchema, at: countSchema, times: countSchema })),
  isLastStand: z.boolean(),
});
export type ScriptProgress = z.infer<typeof progressSchema>;

const LAST_THREATS = ['ram', 'overload', 'board'] as const;
export type LastThreat = (typeof LAST_THREATS)[number];
/** What a beaten enemy can do. */
export const LAST_MOVES = ['terms', 'run', ...LAST_THREATS] as const;
export type LastMove = (typeof LAST_MOVES)[number];

/** A countdown of the enemy's. Its slot is its place among the ship's own, or the last move that it is. */
const threatSchema = z.strictObject({
  slot: z.union([countSchema, z.enum(LAST_THREATS)]),
  stepsLeft: countSchema,
  isStopped: z.boolean(),
});
export type Threat = z.infer<typeof threatSchema>;

export const ENDINGS = ['destroyed', 'crew_lost', 'jumped', 'surrendered', 'stalemate'] as const;
export type Ending = (typeof ENDINGS)[number];

export const fightSchema = z.strictObject({
  outcome: z.nullable(z.enum(OUTCOMES)),
  ending: z.nullable(z.enum(ENDINGS)),
  steps: countSchema,
  player: shipSchema,
  enemy: shipSchema,
  crew: z.array(crewSchema),
  fallen: z.array(crewSchema),
  shots: z.array(shotSchema),
  shotsMade: countSchema,
  /** Until the hazard next strikes. */
  hazardSteps: countSchema,
  lastHarmAt: countSchema,
  surrender: z.enum(['none', 'offered', 'refused']),
  /** When the enemy's captain will have a course out of here. */
  fleeAt: z.nullable(countSchema),
  script: z.optional(progressSchema),
  /** The jumps that a signal has given the fleet. */
  fleetGains: z.optional(countSchema),
  threats: z.optional(z.array(threatSchema)),
  /** The time that the enemy has had nothing to fight with since it last fired, and the moves that it has made. */
  beatenSteps: z.optional(countSchema),
  lastMoves: z.optional(z.array(z.enum(LAST_MOVES))),
});
export type Fight = z.infer<typeof fightSchema>;

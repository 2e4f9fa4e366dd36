import * as z from 'zod/mini';
import { OUTCOMES } from '../../../kernel/contract';
import { countSchema, idSchema } from '../../../kernel/fields';
import { nestedSchema } from '../../../kernel/nested';
import { itemSchema } from '../../crew/schema';
import { battleSchema, cellSchema, fighterSchema, lineupSchema, monsterSchema } from '../../battle/schema';
import { slotSchema } from './commands';
import { roomHazardSchema } from './content';
import { roomKindSchema } from './room-kinds';

const roomSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  at: cellSchema,
  /** Indexes of other rooms. */
  exits: z.array(countSchema),
  /** Doors from the airlock. */
  depth: countSchema,
  /** The dead stay, with no health, until the room is won and their loot drops. */
  monsters: z.array(fighterSchema),
  visible: countSchema,
  /** The rating to scale its monsters to when it is first seen, where danger is matched to the team. */
  matchTo: z.nullable(z.number()),
  hazard: z.nullable(roomHazardSchema),
  scrap: countSchema,
  items: z.array(itemSchema),
  /** `met`: entered, but the monsters still hold it. `shunned`: the team will not try it again. */
  status: z.enum(['unknown', 'peeked', 'met', 'shunned', 'cleared']),
  /** Fights that have begun here. */
  visits: countSchema,
  /** Its kind, which of that kind's lines it tells, and whether its find or choice has been had. */
  place: z.optional(z.strictObject({ kind: idSchema, variant: countSchema, spent: z.optional(z.boolean()) })),
  /** Indexes of rooms behind doors that must be cut or hacked. */
  sealed: z.optional(z.array(countSchema)),
  /** Its doors are known, though it has not been cleared. */
  charted: z.optional(z.boolean()),
  /** The team knows that it has seen all of its monsters. */
  exposed: z.optional(z.boolean()),
  /** A vault's battle, if that has an objective, and whether the team has learnt what it is. */
  lineup: z.optional(lineupSchema),
  foretold: z.optional(z.boolean()),
});
export type Room = z.infer<typeof roomSchema>;

const planSchema = z.strictObject({
  kind: z.enum(['explore', 'heal', 'nerve', 'ordered', 'retreat', 'recalled']),
  /** The rooms to walk, the next one last. Empty for a team that is already at the airlock, and leaving. */
  route: z.array(countSchema),
  /** The door that the choice was about: the one taken, or the least dangerous of those refused. */
  door: z.nullable(countSchema),
});
export type Plan = z.infer<typeof planSchema>;

const fightRecordSchema = z.strictObject({
  room: idSchema,
  perceived: z.number(),
  actual: z.number(),
  outcome: z.nullable(z.enum(OUTCOMES)),
});
export type FightRecord = z.infer<typeof fightRecordSchema>;

/** What the ship outside can do for its team. */
const shipHelpSchema = z.strictObject({
  /** In bars. */
  sensors: countSchema,
  teleporter: z.boolean(),
  hacking: z.boolean(),
  drone: z.boolean(),
  cloneBay: z.boolean(),
});
export type ShipHelp = z.infer<typeof shipHelpSchema>;

export const derelictSchema = z.strictObject({
  name: z.string(),
  outcome: z.nullable(z.enum(OUTCOMES)),
  threshold: z.number(),
  rooms: z.array(roomSchema),
  vault: countSchema,
  /** Every room entered, in order. The last is where the team is. */
  path: z.array(countSchema),
  plan: planSchema,
  /** The team has turned for home, and said so. */
  homeward: z.boolean(),
  /** The dead stay, with no health. */
  party: z.array(fighterSchema),
  locks: z.array(z.strictObject({ unit: idSchema, slot: slotSchema })),
  /** Gear that nobody is wearing. */
  stash: z.array(itemSchema),
  scrap: countSchema,
  finds: z.array(itemSchema),
  fights: z.array(fightRecordSchema),
  /** A short wreck, whose monsters scatter if they stand no chance, and never fight twice. */
  short: z.optional(z.boolean()),
  /** The room's choice is open. */
  asking: z.optional(z.boolean()),
  used: z.optional(z.array(z.enum(['hacking', 'drone']))),
  /** Time spent on more than walking, in rooms' worth. */
  delay: z.optional(z.int()),
  /** Survivors who are coming home with the team. */
  recruits: z.optional(countSchema),
  /** A fight that has ended stays until the next step, so that its last round can be shown. */
  fight: z.nullable(nestedSchema(z.strictObject({ lineup: lineupSchema }), battleSchema)),
});
export type Derelict = z.infer<typeof derelictSchema>;

/** The first room is the airlock. */
const mazeSchema = z.pick(derelictSchema, { name: true, rooms: true, vault: true, short: true });
export type Maze = z.infer<typeof mazeSchema>;

const mazeRecipeSchema = z.strictObject({
  rooms: countSchema,
  depth: countSchema,
  scaling: z.enum(['depth', 'team']),
  monsters: z.array(monsterSchema),
  layout: z.optional(z.literal('wreck')),
});
export type MazeRecipe = z.infer<typeof mazeRecipeSchema>;

export const derelictSetupSchema = z.strictObject({
  /** Given, or drawn from the seed. */
  maze: z.union([mazeSchema, mazeRecipeSchema]),
  party: z.array(fighterSchema),
  threshold: z.number(),
  /** What loot tables and salvage draw on. */
  items: z.array(itemSchema),
  /** This many more monsters are seen at each door. */
  extraSight: z.optional(countSchema),
  kinds: z.optional(z.array(roomKindSchema)),
  /** Only where there is a ship waiting, and so a fleet behind it. */
  help: z.optional(shipHelpSchema),
});
export type DerelictSetup = z.infer<typeof derelictSetupSchema>;

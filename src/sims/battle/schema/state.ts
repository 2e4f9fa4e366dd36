import * as z from 'zod/mini';
import { OUTCOMES } from '../../../kernel/contract';
import { countSchema, idSchema } from '../../../kernel/fields';
import { sheetSchema } from '../../crew/schema';
import { cellSchema } from './cell';
import { actionSchema } from './commands';
import { battleScriptSchema, lookSchema, preySchema, rulesSchema, sideSchema, sizeSchema } from './content';
import { objectiveSchema, type VaultObjective } from './objectives';

/** Someone who can fight, apart from any one battle. */
export const fighterSchema = z.strictObject({
  ...sheetSchema.shape,
  description: z.string(),
  size: sizeSchema,
  /** Null leaves it to the screen. */
  look: z.nullable(lookSchema),
  prey: preySchema,
  conspicuous: z.optional(z.boolean()),
  holdsGround: z.optional(z.boolean()),
  /** Whether they have ever been near death. It is kept only for those who begin with it false. */
  nearDeath: z.optional(z.boolean()),
  loot: z.array(z.strictObject({ item: idSchema, percent: countSchema })),
});
export type Fighter = z.infer<typeof fighterSchema>;

const unitSchema = z.strictObject({
  ...fighterSchema.shape,
  side: sideSchema,
  /** The top left of its body. Off the field, where it last was or is due to arrive. */
  at: cellSchema,
  status: z.enum(['active', 'pending', 'dead', 'captured', 'fled']),
  /** Pending, but sent for, and waiting for a free cell. */
  called: z.boolean(),
  /** What it will do this round by its own judgement, and what it has been told to do instead. */
  plan: actionSchema,
  order: z.nullable(actionSchema),
  target: z.nullable(idSchema),
  /** Spent going after that target without striking it. */
  chaseRounds: countSchema,
  /** It runs for its edge until it is told otherwise. */
  fleeing: z.boolean(),
  /** Rounds until each ability is ready, in the abilities' order. */
  cooldowns: z.array(countSchema),
  damageTaken: countSchema,
  /** Unseen by the other side, except from next door, until it strikes or leaves its cover. */
  hidden: z.boolean(),
});
export type Unit = z.infer<typeof unitSchema>;

export const battleSchema = z.strictObject({
  name: z.string(),
  outcome: z.nullable(z.enum(OUTCOMES)),
  /** Rounds played. */
  round: countSchema,
  map: z.array(z.string()),
  rules: rulesSchema,
  units: z.array(unitSchema),
  weather: z.enum(['clear', 'thunderstorm']),
  fires: z.array(z.strictObject({ at: cellSchema, rounds: countSchema })),
  /** The units that the player may place now, and the cells open to them. The battle waits while there are any. */
  placing: z.nullable(z.strictObject({ units: z.array(idSchema), cells: z.array(cellSchema) })),
  /** The events still to fire. */
  script: battleScriptSchema,
  /** With one, the battle is won by meeting it, and in no other way. */
  objective: z.optional(objectiveSchema),
  /** Rounds with no wound and no closing in, and the nearest on foot that the sides have been since the last wound. */
  quietRounds: countSchema,
  closestGap: z.nullable(countSchema),
});
export type Battle = z.infer<typeof battleSchema>;

/** A battle about to begin. */
export const lineupSchema = z.pick(battleSchema, {
  name: true,
  map: true,
  rules: true,
  units: true,
  script: true,
  objective: true,
});
export type Lineup = z.infer<typeof lineupSchema>;

export const monsterSchema = z.strictObject({ ...fighterSchema.shape, threat: countSchema, depth: countSchema });
export type Monster = z.infer<typeof monsterSchema>;

export type BattleSetup =
  | { lineup: Lineup }
  /** Floor and enemy are drawn from the seed. */
  | { party: Fighter[]; monsters: Monster[]; depth: number; objective?: VaultObjective };

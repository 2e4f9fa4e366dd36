import * as z from 'zod/mini';
import { countSchema } from '../../../kernel/fields';
import { POSITIONS, sideSchema, SKILLS, TACTICS } from './content';

const callIdSchema = z.enum(['game_plan', 'half_time', 'late']);
export type CallId = z.infer<typeof callIdSchema>;

const answerIdSchema = z.enum([
  'carry_on',
  'shoot',
  'chase',
  'clog',
  'cover',
  'feed_guest',
  'shield_guest',
  'open_up',
  'slow_down',
  'all_forward',
  'shut_the_door',
]);
export type AnswerId = z.infer<typeof answerIdSchema>;

/** Points added to a player's ratings. */
const formSchema = z.partialRecord(z.enum(SKILLS), z.int().check(z.gte(-200), z.lte(200)));
export type Form = z.infer<typeof formSchema>;

export const matchCommandSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('coach'), team: sideSchema, tactic: z.enum(TACTICS) }),
  z.strictObject({ kind: z.literal('pull_goalie'), team: sideSchema, pulled: z.boolean() }),
  z.strictObject({ kind: z.literal('answer_call'), answer: answerIdSchema }),
]);
export type MatchCommand = z.infer<typeof matchCommandSchema>;

/** In feet from the centre of the rink, and feet a second. */
const mover = { x: z.number(), y: z.number(), vx: z.number(), vy: z.number() };

const bodySchema = z.strictObject({
  ...mover,
  id: z.string(),
  /** Null for the referee, who has no position either. */
  team: z.nullable(sideSchema),
  position: z.nullable(z.enum(POSITIONS)),
  onIce: z.boolean(),
  /** Its facing, of length 1. */
  facingX: z.number(),
  facingY: z.number(),
  /** Where it has decided to go, and whether to `seek` it at full speed or to `arrive` and stop. */
  goalX: z.number(),
  goalY: z.number(),
  gait: z.enum(['seek', 'arrive']),
  /** Until it can play the puck again. */
  offBalanceSteps: countSchema,
  penaltySteps: countSchema,
  goals: countSchema,
  assists: countSchema,
  shots: countSchema,
  /** Counted only for a guest. */
  checksTaken: z.optional(countSchema),
  form: z.optional(formSchema),
});
export type Body = z.infer<typeof bodySchema>;

/** Bodies are named by their index in the match's list. */
const puckSchema = z.strictObject({
  ...mover,
  carrier: z.nullable(countSchema),
  /** Since it was last taken or let go. */
  steps: countSchema,
  /** How it was let go, until someone next takes it. */
  flight: z.nullable(
    z.strictObject({
      kind: z.enum(['pass', 'shot', 'dump']),
      by: countSchema,
      to: z.nullable(countSchema),
      x: z.number(),
      y: z.number(),
      touched: z.boolean(),
    }),
  ),
  /** The last few of one team to have had it, the latest last. */
  handlers: z.array(countSchema),
  /** It has stayed near here for this long. */
  lingering: z.strictObject({ x: z.number(), y: z.number(), steps: countSchema }),
});
export type Puck = z.infer<typeof puckSchema>;

const benchSchema = z.strictObject({
  tactic: z.enum(TACTICS),
  goals: countSchema,
  /** On goal. */
  shots: countSchema,
  saves: countSchema,
  passes: countSchema,
  passesCompleted: countSchema,
  assists: countSchema,
  checks: countSchema,
  penalties: countSchema,
  /** Who last shot or handled the puck for it, and from how far: a goal off a skate is theirs. */
  lastTouch: z.nullable(z.strictObject({ by: countSchema, distance: z.number() })),
});
export type Bench = z.infer<typeof benchSchema>;

const attemptSchema = z.strictObject({
  team: sideSchema,
  x: z.number(),
  y: z.number(),
  result: z.enum(['missed', 'saved', 'goal']),
});
export type Attempt = z.infer<typeof attemptSchema>;

const goalSchema = z.strictObject({
  clock: z.number(),
  team: sideSchema,
  scorer: z.string(),
  role: z.enum(['goalie', 'defender', 'forward']),
  assists: z.array(z.string()),
  distance: z.number(),
});
export type Goal = z.infer<typeof goalSchema>;

export const matchSchema = z.strictObject({
  /** The clock runs only in `play`. After a `goal` or a `whistle`, everyone lines up for a `faceoff`. */
  phase: z.enum(['faceoff', 'play', 'whistle', 'goal', 'over']),
  phaseSteps: countSchema,
  playedSteps: countSchema,
  /** Where the next face-off is. */
  spot: z.strictObject({ x: z.number(), y: z.number() }),
  home: benchSchema,
  away: benchSchema,
  coached: z.nullable(sideSchema),
  /** Whose outcome the match has, where the setup names a side. Otherwise it is the home team's. */
  backed: z.optional(sideSchema),
  /** Its goals, if sudden death settled nothing. */
  shootOut: z.optional(z.strictObject({ home: countSchema, away: countSchema })),
  /** The coaching call that it waits on, and the answers so far that changed something. */
  call: z.optional(callIdSchema),
  answers: z.optional(z.array(answerIdSchema)),
  bodies: z.array(bodySchema),
  puck: puckSchema,
  attempts: z.array(attemptSchema),
  goals: z.array(goalSchema),
  /** Steps of play with more than four skaters round the puck. */
  crowdedSteps: countSchema,
});
export type Match = z.infer<typeof matchSchema>;

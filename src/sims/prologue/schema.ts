import * as z from 'zod/mini';
import { type Context, OUTCOMES } from '../../kernel/contract';
import { countSchema, idSchema, nameSchema, proseSchema } from '../../kernel/fields';
import { nestedSchema } from '../../kernel/nested';
import { type Cue, dialogueSchema, type DialogueEvent } from '../script/dialogue';
import { fightSchema, type ShipEvent, type ShipSetup, shipSetupSchema } from '../ship/schema';
import {
  battleCommandSchemas,
  type BattleEvent,
  battleSchema,
  type Lineup,
  lineupSchema,
  sideSchema,
} from '../battle/schema';
import { shipCommandSchema } from '../ship/commands';

export const PHASES = ['opening_battle', 'aftermath', 'rebuild', 'first_flight'] as const;
export type Phase = (typeof PHASES)[number];

export const FATES = ['free', 'recruit', 'ransom'] as const;
export type Fate = (typeof FATES)[number];

// Content

const provinceSchema = z.strictObject({ support: countSchema, gold: countSchema, food: countSchema });
export type Province = z.infer<typeof provinceSchema>;

export const prologueContentSchema = z.strictObject({
  province: provinceSchema,
  /** The hero who gets away, whatever becomes of him on the field. */
  villain: idSchema,
  factions: z.array(
    z.strictObject({ id: countSchema, name: nameSchema, side: sideSchema, leaders: z.array(idSchema) }),
  ),
  notices: z.array(z.strictObject({ id: idSchema, title: nameSchema, text: proseSchema })),
  /** What each fate of a captive does for the province. */
  fates: z.record(z.enum(FATES), z.strictObject({ support: z.int(), gold: countSchema })),
  projects: z.array(
    z.strictObject({ id: idSchema, name: nameSchema, description: proseSchema, ...provinceSchema.shape }),
  ),
});
export type PrologueContent = z.infer<typeof prologueContentSchema>;

export interface PrologueSetup extends PrologueContent {
  phase: Phase;
  /** The game is over when the battle is. */
  battleOnly: boolean;
  lineup: Lineup;
  flight: ShipSetup;
  cues: Cue[];
}

// Commands

export const prologueCommandSchema = z.discriminatedUnion('kind', [
  /** Each also works on the first flight. */
  z.strictObject({ kind: z.literal('reset_battle') }),
  z.strictObject({ kind: z.literal('skip_battle') }),
  z.strictObject({ kind: z.literal('dismiss_dialogue') }),
  z.strictObject({ kind: z.literal('dismiss_notice'), notice: idSchema }),
  z.strictObject({ kind: z.literal('settle_captive'), hero: idSchema, fate: z.enum(FATES) }),
  z.strictObject({ kind: z.literal('fund'), project: idSchema }),
  /** Pausing is no part of a game, so the screen reports it, for the lesson on pausing. */
  z.strictObject({ kind: z.literal('note_pause') }),
  /** `begin` also moves on from the map, from a battle won and from rebuilding. */
  ...battleCommandSchemas,
  shipCommandSchema,
]);
export type PrologueCommand = z.infer<typeof prologueCommandSchema>;

// State

const heroSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  side: sideSchema,
  battalionSize: countSchema,
  status: z.enum(['free', 'captured', 'vanished', 'recruited', 'ransomed', 'released']),
});
export type Hero = z.infer<typeof heroSchema>;

export const prologueSchema = z.strictObject({
  phase: z.enum(PHASES),
  outcome: z.nullable(z.enum(OUTCOMES)),
  dialogue: dialogueSchema,
  province: provinceSchema,
  heroes: z.array(heroSchema),
  /** The ids of those still to be dismissed, and of the projects paid for. */
  notices: z.array(idSchema),
  funded: z.array(idSchema),
  /** Battles and flights begun, so that a reset is not the same fight again. */
  attempts: countSchema,
  battle: z.nullable(nestedSchema(z.strictObject({ lineup: lineupSchema }), battleSchema)),
  flight: z.nullable(nestedSchema(shipSetupSchema, fightSchema)),
  /** The flight's lessons that are over, and the time spent on the present one. */
  lessonsDone: z.array(idSchema),
  lessonSteps: countSchema,
});
export type Prologue = z.infer<typeof prologueSchema>;

// Events

export type PrologueEvent =
  | DialogueEvent
  | { kind: 'phase_started'; phase: Phase }
  | { kind: 'captive_settled'; hero: string; fate: Fate }
  | { kind: 'project_funded'; project: string; support: number }
  | ((BattleEvent | ShipEvent) & { game: string });

export type PrologueContext = Context<PrologueSetup, PrologueEvent>;

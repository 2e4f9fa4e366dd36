import * as z from 'zod/mini';
import { colourSchema, idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';

export const TACTICS = ['press', 'balanced', 'trap'] as const;
export type Tactic = (typeof TACTICS)[number];

export const sideSchema = z.enum(['home', 'away']);
export type Side = z.infer<typeof sideSchema>;

export const MATCH_SPEEDS = [1, 2, 4, 16];

export const RULE_SETS = ['open', 'league'] as const;

/** A roster lists its players in this order. The spare comes on when the goalie is pulled. */
export const POSITIONS = [
  'goalie',
  'left_defender',
  'right_defender',
  'left_wing',
  'centre',
  'right_wing',
  'spare',
] as const;
export type Position = (typeof POSITIONS)[number];

export const SKILLS = ['skating', 'shooting', 'passing', 'checking', 'goaltending'] as const;
export type Skill = (typeof SKILLS)[number];

export const FLAW_KINDS = ['hurt_goalie', 'tired', 'one_play'] as const;
export type FlawKind = (typeof FLAW_KINDS)[number];

export const flawSchema = z.strictObject({ team: sideSchema, kind: z.enum(FLAW_KINDS) });
export type Flaw = z.infer<typeof flawSchema>;

const rating = z.int().check(z.refine((value) => value >= 1 && value <= 100, 'must be from 1 to 100'));

const playerSchema = z.strictObject({
  name: nameSchema,
  number: wholeBetween(0, 99),
  skating: rating,
  shooting: rating,
  passing: rating,
  checking: rating,
  goaltending: rating,
  /** Lent to the team for this match. */
  guest: z.optional(z.literal(true)),
});
export type Player = z.infer<typeof playerSchema>;

const rosterSchema = z
  .array(playerSchema)
  .check(
    z.refine(
      (roster) => roster.length === POSITIONS.length,
      `must list ${POSITIONS.length} players: ${POSITIONS.join(', ')}`,
    ),
  );

export const teamSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  description: proseSchema,
  colour: colourSchema,
  /** How it plays when nobody is coaching. */
  style: z.enum(TACTICS),
  roster: rosterSchema,
});
export type Team = z.infer<typeof teamSchema>;

/** One `rating` stands for a whole roster. */
const teamDesignSchema = z.strictObject({
  name: nameSchema,
  rating: z.optional(rating),
  roster: z.optional(rosterSchema),
  colour: z.optional(colourSchema),
  style: z._default(z.enum(TACTICS), 'balanced'),
});
export type TeamDesign = z.infer<typeof teamDesignSchema>;

export const hockeyFileSchema = z.strictObject({
  name: z._default(nameSchema, 'Exhibition'),
  home: z.union([idSchema, teamDesignSchema]),
  away: z.union([idSchema, teamDesignSchema]),
  rules: z._default(z.enum(RULE_SETS), 'open'),
});

export const matchSetupSchema = z.strictObject({
  name: z.string(),
  home: teamSchema,
  away: teamSchema,
  rules: z.enum(RULE_SETS),
  /** A tie plays on until a goal. */
  suddenDeath: z.optional(z.literal(true)),
  /** The only side that can be coached, and the one whose outcome the match has. */
  coached: z.optional(sideSchema),
  /** It stops to ask the coach of that side what to do. */
  hasCalls: z.optional(z.literal(true)),
  flaw: z.optional(flawSchema),
});
export type MatchSetup = z.infer<typeof matchSetupSchema>;

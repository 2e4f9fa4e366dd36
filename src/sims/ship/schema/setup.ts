// What a fight starts from: its rules, its ships, its hazard and its script.
import * as z from 'zod/mini';
import { idSchema, nameSchema, numberBetween, proseSchema, wholeBetween } from '../../../kernel/fields';
import { scriptSchema } from '../../script/script';
import { payloadSchema } from './armament';
import { hazardSpecSchema } from './hazards';
import { shipSpecSchema, TEMPERAMENTS } from './ships';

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

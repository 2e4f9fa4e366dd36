// Weapons and drones.
import * as z from 'zod/mini';
import { numberBetween, wholeBetween } from '../../../kernel/fields';
import { named, rarity } from './fields';
import { WEAPON_CLASSES } from './weapon-classes';

const percent = z._default(wholeBetween(0, 100), 0);

/** What a shot does when it lands. */
export const payloadSchema = z.strictObject({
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

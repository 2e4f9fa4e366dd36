import * as z from 'zod/mini';
import { idSchema, nameSchema, numberBetween, wholeBetween } from '../../../kernel/fields';
import { unitDesignSchema } from '../../battle/schema';

export const MOST_ROOMS = 2500;
export const THRESHOLD = { least: 0, most: 1000, fallback: 0.6 };
/** With a full party, they all fit on a room's floor. */
const MOST_IN_A_ROOM = 20;
const MOST_IN_A_PARTY = 8;

export const roomHazardSchema = z.enum(['vacuum', 'fire', 'live_cable']);
export type RoomHazard = z.infer<typeof roomHazardSchema>;

const coordinate = wholeBetween(-MOST_ROOMS, MOST_ROOMS);

const roomDesignSchema = z.strictObject({
  id: idSchema,
  name: z.optional(nameSchema),
  at: z.tuple([coordinate, coordinate]),
  kind: z.optional(idSchema),
  /** Each works both ways. */
  exits: z._default(z.array(idSchema).check(z.maxLength(MOST_ROOMS)), []),
  /** The vault. */
  goal: z._default(z.boolean(), false),
  monsters: z._default(z.array(unitDesignSchema).check(z.maxLength(MOST_IN_A_ROOM)), []),
  /** How many of the monsters, from the first, can be seen from the door. */
  visible: z.optional(wholeBetween(0, MOST_IN_A_ROOM)),
  hazard: z.optional(roomHazardSchema),
  scrap: z._default(wholeBetween(0, 100_000), 0),
  items: z._default(z.array(idSchema).check(z.maxLength(20)), []),
});

export const derelictFileSchema = z.strictObject({
  name: z._default(nameSchema, 'Derelict'),
  retreatThreshold: z._default(numberBetween(THRESHOLD.least, THRESHOLD.most), THRESHOLD.fallback),
  party: z.array(unitDesignSchema).check(z.minLength(1), z.maxLength(MOST_IN_A_PARTY)),
  /** The first is the airlock. */
  rooms: z.array(roomDesignSchema).check(z.minLength(1), z.maxLength(MOST_ROOMS)),
});
export type DerelictFile = z.infer<typeof derelictFileSchema>;

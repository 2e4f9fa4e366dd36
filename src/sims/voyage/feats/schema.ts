// A feat counts the occasions of one kind on which its conditions held.
import * as z from 'zod/mini';
import { countSchema, idSchema, nameSchema, proseSchema, wholeBetween } from '../../../kernel/fields';
import { ENDINGS } from '../../ship/schema';

export const VOYAGE_MEASURE_IDS = [
  'sector',
  'fuel',
  'missiles',
  'species',
  'reactorAdded',
  'jumpsInSector',
  'winsInSector',
  'jumpsToFleet',
] as const;
export type VoyageMeasure = (typeof VOYAGE_MEASURE_IDS)[number];

export const FIGHT_MEASURE_IDS = [
  'hazards',
  'fleetShips',
  'hull',
  'hullLost',
  'missilesSpent',
  'shieldPower',
  'enginePower',
  'weaponPower',
  'dronePower',
  'cloakPower',
  'boarders',
  'intrudersDead',
  'foeHullLost',
  'foeFires',
  'foeLocks',
  'foeSystemsWrecked',
] as const;
export type FightMeasure = (typeof FIGHT_MEASURE_IDS)[number];

const boundsSchema = z.strictObject({ least: z.optional(countSchema), most: z.optional(countSchema) });
export type Bounds = z.infer<typeof boundsSchema>;
const fightBounds = z.optional(z.partialRecord(z.enum(FIGHT_MEASURE_IDS), boundsSchema));

const common = { id: idSchema, ship: idSchema, name: nameSchema, description: proseSchema, goal: wholeBetween(1, 99) };

export const featSchema = z.discriminatedUnion('counts', [
  z.strictObject({
    ...common,
    counts: z.enum(['fights_won', 'fights_fled']),
    by: z.optional(z.enum(ENDINGS)),
    atEnd: fightBounds,
    throughout: fightBounds,
    atSomePoint: fightBounds,
  }),
  z.strictObject({
    ...common,
    counts: z.literal('sectors_left'),
    with: z.partialRecord(z.enum(VOYAGE_MEASURE_IDS), boundsSchema),
  }),
  z.strictObject({ ...common, counts: z.enum(['vaults_opened', 'bets_won']) }),
]);
export type Feat = z.infer<typeof featSchema>;
export type FightFeat = Extract<Feat, { counts: 'fights_won' | 'fights_fled' }>;

/** By the id of the feat. `spoilt` and `reached` are of the fight that is on. */
export const featTallySchema = z.record(
  idSchema,
  z.strictObject({ count: countSchema, spoilt: z.optional(z.literal(true)), reached: z.optional(z.literal(true)) }),
);

/** Any one of the conditions given opens the ship. No rule reads it. */
export const shipUnlockSchema = z.strictObject({
  ship: idSchema,
  hint: proseSchema,
  feat: z.optional(idSchema),
  flag: z.optional(idSchema),
  /** Voyages ended, won or lost. */
  voyages: z.optional(wholeBetween(1, 99)),
});
export type ShipUnlock = z.infer<typeof shipUnlockSchema>;

export interface FeatView {
  id: string;
  progress: number;
  goal: number;
  isEarned: boolean;
}

import * as z from 'zod/mini';
import { featSchema, shipUnlockSchema } from '../sims/voyage/feats/schema';
import feats from './base/feats.json';

export const FEATS = z.array(featSchema).parse(feats.feats);
/** A ship that is not listed is open from the start. */
export const SHIP_UNLOCKS = z.array(shipUnlockSchema).parse(feats.unlocks);

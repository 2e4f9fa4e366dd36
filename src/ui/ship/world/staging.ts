import type { Side } from '../../../sims/ship/schema';
import { Effects } from '../../kit/canvas/effects';
import type { Point } from '../../kit/canvas/geometry';
import type { Berths } from './berths';

/** What the world keeps between frames. An event comes after its subject has gone, so last places are remembered. */
export interface Staging {
  berths: Berths;
  effects: Effects;
  /** In window pixels, by crew id. */
  crewPlaces: Record<Side, Map<string, Point>>;
  /** By shot id: where it set out, where it is, and how much of the way to its room it will get. */
  tracks: Map<number, { from: Point; head: Point; reach: number }>;
}

export function emptyStaging(): Omit<Staging, 'berths'> {
  return { effects: new Effects(), crewPlaces: { player: new Map(), enemy: new Map() }, tracks: new Map() };
}

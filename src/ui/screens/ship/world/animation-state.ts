import type { Side } from '../../../../sims/ship/schema';
import { VisualEffects } from '../../../render/visual-effects';
import type { Point } from '../../../render/geometry';
import type { Tween } from '../../../render/tween';
import type { Placements } from './placement';

/** What the world keeps between frames. An event comes after its subject has gone, so last places are remembered. */
export interface AnimationState {
  placements: Placements;
  effects: VisualEffects;
  /** In window pixels, by crew id. */
  crewPlaces: Record<Side, Map<string, Point>>;
  /** Which way each faces, by crew id. */
  headings: Record<Side, Map<string, Tween>>;
  /** By shot id: where it set out, where it is, and how much of the way to its room it will get. */
  tracks: Map<number, { from: Point; head: Point; reach: number }>;
}

export function noAnimations(): Omit<AnimationState, 'placements'> {
  return {
    effects: new VisualEffects(),
    crewPlaces: { player: new Map(), enemy: new Map() },
    headings: { player: new Map(), enemy: new Map() },
    tracks: new Map(),
  };
}

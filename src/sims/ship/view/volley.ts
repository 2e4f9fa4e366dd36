// What weapons would do, asked between fights and so of no ship in particular.
import { hullTaken } from '../combat/damage';
import type { WeaponSpec } from '../schema';
import { BARS_PER_LAYER } from '../systems/shields';
import { damageAfter } from './odds';
import { landingsOf } from './preview';

export interface VolleyShot {
  weapon: WeaponSpec;
  /** The hull that it takes. Null if the shields stop it. */
  hull: number | null;
}

/** In the order that they land, if none misses and none is aimed at Shields. */
export function volleyAgainst(weapons: WeaponSpec[], layers: number): VolleyShot[] {
  const shields = { layers, bars: layers * BARS_PER_LAYER, screens: 0 };
  return landingsOf(weapons, ({ shots }) => shots).map(({ weapon, turn }) => {
    const damage = damageAfter(shields, weapon, turn);
    return { weapon, hull: damage === null ? null : hullTaken(weapon, damage) };
  });
}

/** To fill from empty, on just the bars that it draws. */
export function usualSeconds({ charge, draw }: WeaponSpec): number {
  return charge / draw;
}

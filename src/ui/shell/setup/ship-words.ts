import type { ShipDesign, WeaponSpec } from '../../../sims/ship/schema';
import { SYSTEMS } from '../../../sims/ship/systems/list';
import { SPECIALITIES } from '../../../sims/ship/systems/all';

/** From tier 1. */
export const TIER_NAMES = ['Scout', 'Raider', 'Frigate', 'Destroyer', 'Cruiser'];

/** What sets a ship apart, in a word or two. */
export function specialityOf({ systems, quirk }: Pick<ShipDesign, 'systems' | 'quirk'>): string {
  if (quirk) return quirk.name;
  const rare = systems.filter(({ id }) => SPECIALITIES.includes(id));
  return rare.map(({ id }) => SYSTEMS[id].name).join(' · ') || 'Gunnery';
}

/** As in "3×1 laser". A beam that only burns or withers has no figure. */
export function punchOf(weapon: WeaponSpec): string {
  if (weapon.damage === 0) return weapon.class;
  return `${weapon.shots > 1 ? `${weapon.shots}×` : ''}${weapon.damage} ${weapon.class}`;
}

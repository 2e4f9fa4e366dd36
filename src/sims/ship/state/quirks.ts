// What sets a ship apart: its quirk, and the usual systems that it was built without.
import type { ShipSpec, WeaponSpec } from '../schema';
import type { SystemId } from '../systems/list';

export type Built = Pick<ShipSpec, 'quirk' | 'systems'>;

export function hasSystem({ systems }: Built, system: SystemId): boolean {
  return systems.some(({ id }) => id === system);
}

export function canMount(ship: Built, weapon: Pick<WeaponSpec, 'class'>): boolean {
  return hasSystem(ship, 'weapons') && (ship.quirk?.mounts?.includes(weapon.class) ?? true);
}

/** Whether its quirk holds this stat at nothing, whatever else is aboard. */
export function isWithout({ quirk }: Pick<ShipSpec, 'quirk'>, stat: 'evasion' | 'air'): boolean {
  return quirk?.modifiers.some((rule) => rule.stat === stat && rule.times === 0 && !rule.while) ?? false;
}

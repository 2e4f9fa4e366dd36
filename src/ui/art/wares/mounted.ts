import type { WeaponSpec } from '../../../sims/ship/schema';
import { boxAround } from '../../render/geometry';
import { type Part, placed } from './parts';
import { weaponDrawing } from './weapons';

/** With its muzzle at the origin. */
export function mountedWeapon(weapon: WeaponSpec, scale: number): Part {
  const drawing = weaponDrawing(weapon);
  const { x, width } = boxAround(drawing.corners);
  return placed(-(x + width) * scale, 0, scale, 0, drawing);
}

import { evasionPercent } from './engines';
import type { Ship, ShipContext, WeaponSpec } from './schema';
import { absorb } from './shields';

export const FLASH_STEPS = 12;

/** A shot is dodged, else absorbed by a shield layer, else taken by the hull. */
export function receiveShot(ship: Ship, weapon: WeaponSpec, context: ShipContext): void {
  if (context.random.chance(evasionPercent(ship))) return context.emit({ kind: 'miss', side: ship.side });
  if (ship.shieldLayers > 0) return absorb(ship, context);
  damageHull(ship, weapon.damage, context);
}

export function fadeFlash(ship: Ship): void {
  if (ship.flashSteps > 0) ship.flashSteps -= 1;
}

function damageHull(ship: Ship, damage: number, { emit }: ShipContext): void {
  ship.hull = Math.max(0, ship.hull - damage);
  ship.flashSteps = FLASH_STEPS;
  emit({ kind: 'hull_hit', side: ship.side, damage, hull: ship.hull });
}

import { itemAt } from '../../kernel/lists';
import type { Bridge } from './bridge';
import { reloadSteps, runningSlots } from './drone-bay';
import { isHacked } from './power';
import type { ShipContext, ShotClass } from './schema';

/** Defence drones take their one try this long before a shot lands. */
const INTERCEPT_STEPS = 30;

/** The running defence drones that would try for this kind of shot. */
export function guardsAgainst(target: Bridge, shotClass: ShotClass): { slot: number; hitPercent: number }[] {
  if (target.ship.drones.length === 0 || isHacked(target.ship, 'drones')) return [];
  return runningSlots(target).flatMap((slot) => {
    const spec = itemAt(target.spec.drones, slot);
    return spec.role === 'defence' && spec.stops.some((stopped) => stopped === shotClass)
      ? { slot, hitPercent: spec.hitPercent }
      : [];
  });
}

/** The slot of the drone that brings the shot down in this step, if one does. */
export function shootDown(
  target: Bridge,
  shotClass: ShotClass,
  stepsLeft: number,
  { random }: ShipContext,
): number | null {
  if (stepsLeft !== INTERCEPT_STEPS) return null;
  for (const { slot, hitPercent } of guardsAgainst(target, shotClass)) {
    const drone = itemAt(target.ship.drones, slot);
    if (drone.chargeSteps < reloadSteps(itemAt(target.spec.drones, slot))) continue;
    drone.chargeSteps = 0;
    if (random.chance(hitPercent)) return slot;
  }
  return null;
}

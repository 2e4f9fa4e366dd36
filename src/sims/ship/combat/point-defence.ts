import type { Combatant, Craft } from '../state/combatant';
import { isLoaded, runningCraft } from './drone-bay';
import type { ShipContext, ShotClass } from '../schema';

/** Defence drones take their one try this long before a shot lands. */
export const INTERCEPT_STEPS = 30;

/** The running defence drones that would try for this kind of shot. */
export function guardsAgainst(target: Combatant, shotClass: ShotClass): { drone: Craft; hitPercent: number }[] {
  const guards = [];
  if (target.systems.drones?.hacked) return [];
  for (const drone of runningCraft(target)) {
    const { spec } = drone;
    if (spec.role === 'defence' && spec.stops.some((stopped) => stopped === shotClass))
      guards.push({ drone, hitPercent: spec.hitPercent });
  }
  return guards;
}

/** The slot of the drone that brings the shot down, if one does. */
export function shootDown(target: Combatant, shotClass: ShotClass, { random }: ShipContext): number | null {
  for (const { drone, hitPercent } of guardsAgainst(target, shotClass)) {
    if (!isLoaded(drone)) continue;
    drone.state.chargeSteps = 0;
    if (random.chance(hitPercent)) return drone.slot;
  }
  return null;
}

import { stepsIn } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import type { Bridge, Ruling } from './bridge';
import { findSystem } from './power';
import type { CommandOf, DroneSpec } from './schema';

/** The drones that are switched on and have power, which goes to the first that it can run. */
export function runningSlots({ ship, spec }: Bridge): number[] {
  let power = findSystem(ship, 'drones')?.power ?? 0;
  const running: number[] = [];
  for (let slot = 0; slot < ship.drones.length; slot++) {
    const { draw } = itemAt(spec.drones, slot);
    if (!itemAt(ship.drones, slot).on || draw > power) continue;
    power -= draw;
    running.push(slot);
  }
  return running;
}

export function reloadSteps(spec: DroneSpec): number {
  return spec.role === 'repair' ? 0 : stepsIn(spec.seconds);
}

export function orderDrone({ ship }: Bridge, { slot, on }: CommandOf<'drone'>): Ruling {
  const drone = ship.drones[slot];
  return drone ? () => Object.assign(drone, { on }) : `There is no drone in slot ${slot}.`;
}

import { stepsIn } from '../../../kernel/contract';
import type { Combatant, Craft } from '../state/combatant';
import type { DroneSpec } from '../schema';

const NONE: readonly Craft[] = [];

/** The drones that are switched on, in action and have power, which goes to the first that it can run. */
export function runningCraft({ craft, systems }: Combatant): Craft[] {
  let power = systems.drones?.power ?? 0;
  const running: Craft[] = [];
  for (const drone of craft) {
    if (!drone.state.on || drone.state.downUntil !== undefined || drone.spec.draw > power) continue;
    power -= drone.spec.draw;
    running.push(drone);
  }
  return running;
}

export function reloadSteps(spec: DroneSpec): number {
  return spec.role === 'repair' ? 0 : stepsIn(spec.seconds);
}

export function isLoaded({ spec, state }: Craft): boolean {
  return state.chargeSteps >= reloadSteps(spec);
}

/** The shield drones that will each stop a shot. */
export function raisedScreens(combatant: Combatant): readonly Craft[] {
  if (combatant.craft.length === 0 || combatant.systems.drones?.hacked) return NONE;
  return runningCraft(combatant).filter((drone) => drone.spec.role === 'shield' && isLoaded(drone));
}

/** The others work inside their own ship, out of sight and out of a hunter's reach. */
export function leavesShip({ role }: Pick<DroneSpec, 'role'>): boolean {
  return role !== 'repair' && role !== 'hull';
}

/** Whether it harms the other ship. */
export function isOffensive({ role }: Pick<DroneSpec, 'role'>): boolean {
  return role === 'attack' || role === 'boarding';
}

import { stepsIn } from '../../../kernel/contract';
import type { Combatant, Craft } from '../state/combatant';
import type { DroneSpec } from '../schema';

/** The drones that are switched on and have power, which goes to the first that it can run. */
export function runningCraft({ craft, systems }: Combatant): Craft[] {
  let power = systems.drones?.power ?? 0;
  const running: Craft[] = [];
  for (const drone of craft) {
    if (!drone.state.on || drone.spec.draw > power) continue;
    power -= drone.spec.draw;
    running.push(drone);
  }
  return running;
}

export function reloadSteps(spec: DroneSpec): number {
  return spec.role === 'repair' ? 0 : stepsIn(spec.seconds);
}

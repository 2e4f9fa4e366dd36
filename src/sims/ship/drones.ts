import { bestOf, itemAt } from '../../kernel/lists';
import type { Bridge } from './bridge';
import { reloadSteps, runningSlots } from './drone-bay';
import { isHacked, manningOf } from './power';
import { type Repair, repair, repairNeeded } from './repairs';
import type { ShipContext } from './schema';
import { launch } from './shots';
import { STEPS_PER_TICK } from './ticks';

const URGENCY: Record<Repair, number> = { sealing: 3, firefighting: 2, mending: 1 };

/** A hacked bay's attack drones fire on their own ship, and the others stop. */
export function runDrones(bridge: Bridge, context: ShipContext): void {
  const { ship, spec, side } = bridge;
  if (ship.drones.length === 0) return;
  const running = runningSlots(bridge);
  const manning = manningOf(ship, 'drones');
  ship.drones.forEach((drone, slot) => {
    const droneSpec = itemAt(spec.drones, slot);
    const isRunning = running.includes(slot);
    drone.chargeSteps = isRunning ? Math.min(reloadSteps(droneSpec), drone.chargeSteps + STEPS_PER_TICK * manning) : 0;
    if (!isRunning || drone.chargeSteps < reloadSteps(droneSpec)) return;
    if (droneSpec.role === 'attack') {
      const target = isHacked(ship, 'drones') ? bridge : bridge.foe;
      drone.chargeSteps = 0;
      launch(target, { side, mount: 'drone', slot }, context.random.pick(target.deck.rooms).index, 0, context);
    } else if (droneSpec.role === 'repair') {
      const job = droneJob(bridge);
      if (job) repair(bridge, job.room, job.work, droneSpec.handiness * manning, context);
    }
  });
}

/** Where a repair drone works. Breaches come first, because it does not breathe. */
export function droneJob(bridge: Bridge): { room: number; work: Repair } | undefined {
  if (isHacked(bridge.ship, 'drones')) return undefined;
  const jobs = bridge.deck.rooms.flatMap(({ index }) => {
    const work = repairNeeded(bridge, index);
    return work ? { room: index, work } : [];
  });
  return bestOf(jobs, ({ work }) => URGENCY[work]);
}

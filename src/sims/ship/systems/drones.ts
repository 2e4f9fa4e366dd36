import { bestOf } from '../../../kernel/lists';
import type { Combatant, Compartment } from '../state/combatant';
import { reloadSteps, runningCraft } from '../combat/drone-bay';
import { manningOf } from '../combat/power';
import { type Repair, repair, repairNeeded } from '../crew/repairs';
import type { ShipContext } from '../schema';
import { launch } from '../combat/shots';
import { STEPS_PER_TICK } from '../state/ticks';

const URGENCY: Record<Repair, number> = { sealing: 3, firefighting: 2, mending: 1 };

/** A hacked bay's attack drones fire on their own ship, and the others stop. */
export function runDrones(combatant: Combatant, context: ShipContext): void {
  const { craft, systems, side } = combatant;
  if (craft.length === 0) return;
  const running = runningCraft(combatant);
  const manning = manningOf(systems.drones);
  for (const drone of craft) {
    const { slot, spec, state } = drone;
    const isRunning = running.includes(drone);
    state.chargeSteps = isRunning ? Math.min(reloadSteps(spec), state.chargeSteps + STEPS_PER_TICK * manning) : 0;
    if (!isRunning || state.chargeSteps < reloadSteps(spec)) continue;
    if (spec.role === 'attack') {
      const target = systems.drones?.hacked ? combatant : combatant.foe;
      state.chargeSteps = 0;
      launch(target, { side, mount: 'drone', slot }, context.random.pick(target.deck.rooms).index, 0, context);
    } else if (spec.role === 'repair') {
      const job = droneJob(combatant);
      if (job) repair(combatant, job.room, job.work, spec.handiness * manning, context);
    }
  }
}

/** Where a repair drone works. Breaches come first, because it does not breathe. */
export function droneJob({ systems, compartments }: Combatant): { room: Compartment; work: Repair } | undefined {
  if (systems.drones?.hacked) return undefined;
  const urgencyOf = (work: Repair | null) => (work ? URGENCY[work] : 0);
  const room = bestOf(compartments, (each) => urgencyOf(repairNeeded(each)));
  const work = room && repairNeeded(room);
  return room && work ? { room, work } : undefined;
}

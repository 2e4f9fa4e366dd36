import { stepsIn } from '../../../kernel/contract';
import { isOffensive, leavesShip, runningCraft } from '../combat/drone-bay';
import type { DroneOf, ShipContext } from '../schema';
import type { Combatant, Craft } from '../state/combatant';

/** It shoots at a drone of the other ship's that is outside, and first at one that does harm. */
export function runHunter(
  { foe, fight }: Combatant,
  { slot, state }: Craft,
  spec: DroneOf<'hunter'>,
  { random, emit }: ShipContext,
): void {
  const outside = runningCraft(foe).filter((drone) => leavesShip(drone.spec) && !drone.state.aboard);
  const prey = outside.find((drone) => isOffensive(drone.spec)) ?? outside[0];
  if (!prey) return;
  state.chargeSteps = 0;
  const isHit = random.chance(spec.hitPercent);
  if (isHit) Object.assign(prey.state, { chargeSteps: 0, downUntil: fight.steps + stepsIn(spec.downSeconds) });
  emit({ kind: 'drone_hunted', side: foe.side, slot: prey.slot, hunter: slot, isHit });
}

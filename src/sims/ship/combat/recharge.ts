// For systems that wait between uses: a timed effect that runs out, then a recharge.
import { STEPS_PER_SECOND, stepsIn } from '../../../kernel/contract';
import type { Combatant } from '../state/combatant';
import { levelOf, manningOf, whyNotWorking } from './power';
import type { Ship, System } from '../schema';
import { type SystemId, SYSTEMS } from '../systems/list';

export const EFFECT_RECHARGE_SECONDS = 20;
/** By bars. */
export const TELEPORTER_RECHARGE_SECONDS = [0, 20, 15, 10];

/** The system, if it can be used now; else the reason why not. */
export function readySystem(combatant: Combatant, id: SystemId): System | string {
  const system = combatant.systems[id];
  const fault = whyNotWorking(combatant, id);
  if (!system || fault !== null) return fault ?? '';
  if (system.effect) return `${SYSTEMS[id].name} is already running.`;
  if (system.rechargeSteps === 0) return system;
  return `${SYSTEMS[id].name} needs ${Math.ceil(stepsToRecharge(system) / STEPS_PER_SECOND)} s more to recharge.`;
}

/** While it has power, and is manned as it is now. */
export function stepsToRecharge(system: System): number {
  return Math.ceil(system.rechargeSteps / manningOf(system));
}

export function beginEffect(system: System, seconds: number): void {
  system.effect = { steps: stepsIn(seconds), power: system.power };
}

/** True in the step that the effect ends: its time is up, its power was taken, or it was hacked. */
export function runEffect(system: System): boolean {
  const { effect } = system;
  if (!effect) return false;
  effect.steps -= 1;
  if (effect.steps > 0 && system.power >= effect.power && !system.hacked) return false;
  system.effect = null;
  system.rechargeSteps = stepsIn(EFFECT_RECHARGE_SECONDS);
  return true;
}

/** Recharging takes power too. */
export function rechargeSystems(ship: Ship): void {
  for (const system of ship.systems) {
    if (system.rechargeSteps === 0 || levelOf(system) === 0) continue;
    system.rechargeSteps = Math.max(0, system.rechargeSteps - manningOf(system));
  }
}

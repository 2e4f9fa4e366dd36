// Turns clicks and keys on a power column into commands. `at` is where a refusal is shown.
import type { SystemId } from '../../../../../sims/ship/systems/list';
import { playSound } from '../../../../audio/synth';
import { showRefusal } from '../../../../shell/game/refusal';
import { fight } from '../../connection';

/** Bar n asks for level n, or as near as spare power allows. The highest lit bar turns itself off. */
export function pressBar(system: SystemId, bar: number, at: Element): void {
  const level = levelOf(system);
  const affordable = level + fight.current().summary.player.sparePower;
  if (bar === level) return orderPower(system, level - 1, at);
  // With nothing spare, asking for the bar itself gets the reason.
  orderPower(system, affordable > level ? Math.min(bar, affordable) : bar, at);
}

export function nudgePower(system: SystemId, by: 1 | -1, at: Element): void {
  orderPower(system, levelOf(system) + by, at);
}

function orderPower(system: SystemId, level: number, at: Element): void {
  const isRise = level > levelOf(system);
  const reason = fight.send({ kind: 'power', system, level });
  if (reason === null) playSound(isRise ? 'powerUp' : 'powerDown');
  else showRefusal(reason, at);
}

function levelOf(system: SystemId): number {
  return fight.current().summary.player.power[system] ?? 0;
}

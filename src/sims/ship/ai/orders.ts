import type { ShipCommand } from '../schema';
import { ALL_SYSTEMS } from '../systems/all';
import type { FightView } from '../view/summary';
import { planPower } from './power-plan';
import type { Aim, Style } from './styles';

export const THINK_EVERY_STEPS = 30;

/** The first step, from this one on, at whose end the enemy's captain gives orders. */
export function nextThinkingStep(step: number): number {
  return Math.ceil((step - 1) / THINK_EVERY_STEPS) * THINK_EVERY_STEPS + 1;
}

/** Power comes last, because the rest were planned on the power as it stands. It waits if a timed effect is to begin. */
export function ordersFor(view: FightView, style: Style, aim: Aim): ShipCommand[] {
  const commands: ShipCommand[] =
    view.rules.crewWork && !view.own.standingOrder ? [{ kind: 'standing_order', on: true }] : [];
  let beginsEffect = false;
  for (const { orders, recharge } of ALL_SYSTEMS) {
    const planned = orders?.plan?.(view, style, aim);
    if (!planned?.length) continue;
    commands.push(...planned);
    if (recharge?.effectSeconds) beginsEffect = true;
  }
  return beginsEffect ? commands : commands.concat(planPower(view, style));
}

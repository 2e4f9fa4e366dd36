import type { ShipCommand } from '../schema';
import type { FightView } from '../view/summary';
import { planDamageControl } from './damage-control';
import { type Aim, planGunnery } from './gunnery';
import { planPower } from './power-plan';
import type { Style } from './styles';
import { planBoarding, planCloak, planHack } from './tricks';

export const THINK_EVERY_STEPS = 30;

/** Power comes last, because the rest were planned on the power as it stands. */
export function ordersFor(view: FightView, style: Style, aim: Aim): ShipCommand[] {
  const effects = [...planCloak(view), ...planHack(view)];
  return [
    ...planDamageControl(view),
    ...planGunnery(view, style, aim),
    ...planBoarding(view, style),
    ...effects,
    ...(effects.length > 0 ? [] : planPower(view, style)),
  ];
}

import type { BotView } from '../../../kernel/contract';
import { planArming } from './gunnery';
import { aimWell } from './targets';
import { ordersFor, THINK_EVERY_STEPS } from './orders';
import { shouldJump, wantsToLeave } from './retreat';
import { VETERAN } from './styles';
import type { ShipCommand } from '../schema';
import type { FightSummary } from '../view/summary';
import { viewOf } from './reading';
import { planCrew } from './crew-orders';
import { isAboutToCapture } from './boarding-party';

const STAYING = { ...VETERAN, takesShips: true, isLeaving: false };
const LEAVING = { ...STAYING, isLeaving: true };

export function shipVeteran(bot: Pick<BotView<FightSummary>, 't' | 'status' | 'summary'>): ShipCommand[] {
  const isAsked = bot.status === 'waiting';
  if (!isAsked && bot.t % THINK_EVERY_STEPS !== 0) return [];
  const view = viewOf(bot.summary);
  if (isAsked) return [{ kind: 'answer_surrender', accept: !isAboutToCapture(view) }];
  if (shouldJump(view)) return [{ kind: 'jump' }];
  const style = wantsToLeave(view) ? LEAVING : STAYING;
  const orders = [...ordersFor(view, style, aimWell(style)), ...planArming(view)];
  return [...orders, ...planCrew(view, style, orders)];
}

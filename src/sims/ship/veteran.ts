import type { BotView } from '../../kernel/contract';
import { aimWell, planArming } from './captain/gunnery';
import { ordersFor, THINK_EVERY_STEPS } from './captain/orders';
import { shouldJump, wantsToLeave } from './captain/retreat';
import { VETERAN } from './captain/styles';
import type { ShipCommand } from './schema';
import type { FightSummary } from './summary';

export function shipVeteran(bot: Pick<BotView<FightSummary>, 't' | 'status' | 'summary'>): ShipCommand[] {
  if (bot.status === 'waiting') return [{ kind: 'answer_surrender', accept: true }];
  if (bot.t % THINK_EVERY_STEPS !== 0) return [];
  const { player: own, enemy: foe, ...rest } = bot.summary;
  const view = { own, foe, ...rest };
  if (shouldJump(view)) return [{ kind: 'jump' }];
  const style = wantsToLeave(view) ? { ...VETERAN, isLeaving: true } : VETERAN;
  return [...ordersFor(view, style, aimWell(style)), ...planArming(view)];
}

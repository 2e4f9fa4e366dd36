// The `veteran` in the classic duel, where there is only power to decide. Apart, so that the duel loads no more of it.
import type { BotView } from '../../../kernel/contract';
import type { ShipCommand } from '../schema';
import type { FightSummary } from '../view/summary';
import { THINK_EVERY_STEPS } from './orders';
import { planPower } from './power-plan';
import { viewOf } from './reading';
import { VETERAN } from './styles';

export function duelVeteran(bot: Pick<BotView<FightSummary>, 't' | 'summary'>): ShipCommand[] {
  return bot.t % THINK_EVERY_STEPS === 0 ? planPower(viewOf(bot.summary), VETERAN) : [];
}

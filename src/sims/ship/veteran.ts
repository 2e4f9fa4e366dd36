import type { BotView } from '../../kernel/contract';
import { aimWell } from './captain/gunnery';
import { ordersFor, THINK_EVERY_STEPS } from './captain/orders';
import { awayParty, systemOf } from './captain/reading';
import { VETERAN } from './captain/styles';
import type { ShipCommand } from './schema';
import type { FightSummary, FightView } from './summary';

const DESPERATE_HULL = 4;

export function shipVeteran(bot: Pick<BotView<FightSummary>, 't' | 'status' | 'summary'>): ShipCommand[] {
  if (bot.status === 'waiting') return [{ kind: 'answer_surrender', accept: true }];
  if (bot.t % THINK_EVERY_STEPS !== 0) return [];
  const { player: own, enemy: foe, ...rest } = bot.summary;
  const view = { own, foe, ...rest };
  return shouldRun(view) ? [{ kind: 'jump' }] : ordersFor(view, VETERAN, aimWell(VETERAN));
}

function shouldRun(view: FightView): boolean {
  const { own, foe } = view;
  const canJump = own.stepsToJump === 0 && own.hasPilot && Boolean(systemOf(own, 'engines')?.level);
  return canJump && own.hull <= DESPERATE_HULL && foe.hull > own.volley.damage && awayParty(view).length === 0;
}

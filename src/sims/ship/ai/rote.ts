// The `rote` bot fights every ship the same way. It shows what thought is worth: see the balance figures.
import type { BotView } from '../../../kernel/contract';
import type { ShipCommand } from '../schema';
import { DEFINITIONS } from '../systems/all';
import type { FightSummary } from '../view/summary';
import { planArming, planGunnery } from './gunnery';
import { THINK_EVERY_STEPS } from './orders';
import { commandsFor } from './power-plan';
import { viewOf } from './reading';
import { requestsFor } from './stances';
import { type Aim, VETERAN } from './styles';

const atWeapons: Aim = ({ foe }) => (foe.rooms.find(({ system }) => system === 'weapons') ?? foe.rooms[0])?.id;

export function shipRote(bot: Pick<BotView<FightSummary>, 't' | 'status' | 'summary'>): ShipCommand[] {
  if (bot.status === 'waiting') return [{ kind: 'answer_surrender', accept: true }];
  if (bot.t % THINK_EVERY_STEPS !== 0) return [];
  const view = viewOf(bot.summary);
  const { own } = view;
  const commands = [...planGunnery(view, VETERAN, atWeapons), ...planArming(view)];
  if (view.rules.crewWork && !own.standingOrder) commands.push({ kind: 'standing_order', on: true });
  if (view.steps < THINK_EVERY_STEPS) {
    // It never works a system that waits for an order, so those get no power.
    const requests = requestsFor('steady', view, VETERAN).filter(([id]) => !DEFINITIONS[id].recharge);
    commands.push(...commandsFor(own, requests));
  }
  return commands;
}

import type { BotView } from '../../kernel/contract';
import { THINK_EVERY_STEPS } from '../ship/ai/orders';
import { shipVeteran } from '../ship/ai/veteran';
import { battleVeteran } from '../battle/ai/veteran';
import type { PrologueCommand } from './schema';
import type { PrologueSummary } from './summary';

/** Leads the battle, spends all that it can on the province, and flies the ship. */
export function prologueVeteran(view: BotView<PrologueSummary, PrologueCommand>): PrologueCommand[] {
  const { t, status } = view;
  if (status === 'waiting') return view.choices.filter(({ kind }) => kind === 'fund').slice(0, 1);
  if (status === 'realtime' && t % THINK_EVERY_STEPS !== 0) return [];
  const { battle, flight } = view.summary;
  if (battle) return battleVeteran({ summary: battle, random: view.random });
  return flight ? shipVeteran({ t, status, summary: flight }) : [];
}

// What sets one of the voyage's bots apart from another. They share all other judgement.
import type { BotView } from '../../../kernel/contract';
import { shipRote } from '../../ship/ai/rote';
import { shipVeteran } from '../../ship/ai/veteran';
import type { Build, ShipCommand } from '../../ship/schema';
import type { FightSummary } from '../../ship/view/summary';

export interface Habits {
  fight: (view: Pick<BotView<FightSummary>, 't' | 'status' | 'summary'>) => ShipCommand[];
  /** It compares a surrender's terms with the wreck. Otherwise `fight` answers. */
  weighsTerms: boolean;
  /** It gives orders on the grid, and in a derelict. */
  leads: boolean;
  derelicts: 'none' | 'some' | 'all';
  /** A way of fighting that it buys for, whatever it finds. Without one it takes what is best. */
  favours: Build | null;
}

export const VETERAN_HABITS: Habits = {
  fight: shipVeteran,
  weighsTerms: true,
  leads: true,
  derelicts: 'some',
  favours: null,
};
export const ROTE_HABITS: Habits = {
  fight: shipRote,
  weighsTerms: false,
  leads: false,
  derelicts: 'all',
  favours: null,
};

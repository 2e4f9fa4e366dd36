import { type Fight, fightSchema, type ShipCommand, type ShipEvent, type ShipSetup } from '../../sims/ship/schema';
import { shipSimulation } from '../../sims/ship/simulation';
import type { FightSummary } from '../../sims/ship/view/summary';
import type { Rulebook } from '../game';
import { shipCommandSchema } from '../../sims/ship/commands';

export type ShipRulebook = Rulebook<ShipSetup, Fight, ShipCommand, ShipEvent, FightSummary>;

export const shipRulebook: Omit<ShipRulebook, 'veteran'> = {
  simulation: shipSimulation,
  commandSchema: shipCommandSchema,
  stateSchema: fightSchema,
  speeds: [1, 2, 4],
  headline: ({ player, enemy }) =>
    `player hull ${player.hull}/${player.maxHull}, enemy hull ${enemy.hull}/${enemy.maxHull}`,
};

import {
  type Battle,
  type BattleCommand,
  battleCommandSchema,
  type BattleEvent,
  battleSchema,
  type BattleSetup,
  type Side,
} from '../../sims/battle/schema';
import { battleSimulation } from '../../sims/battle/simulation';
import type { ReportedBattle } from '../../sims/battle/summary';
import { battleVeteran } from '../../sims/battle/ai/veteran';
import type { Rulebook } from '../game';

export const battleRulebook: Rulebook<BattleSetup, Battle, BattleCommand, BattleEvent, ReportedBattle> = {
  simulation: battleSimulation,
  commandSchema: battleCommandSchema,
  stateSchema: battleSchema,
  speeds: [1, 2, 4],
  veteran: battleVeteran,
  headline({ round, units }) {
    const standing = (side: Side) => units.filter((unit) => unit.side === side && unit.status === 'active').length;
    return `round ${round}, ${standing('player')} standing against ${standing('enemy')}`;
  },
};

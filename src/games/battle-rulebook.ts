import {
  type Battle,
  type BattleCommand,
  battleCommandSchema,
  type BattleEvent,
  battleSchema,
  type BattleSetup,
  type Side,
} from '../sims/tactics/schema';
import { battleSimulation } from '../sims/tactics/simulation';
import type { ReportedBattle } from '../sims/tactics/summary';
import { battleVeteran } from '../sims/tactics/veteran';
import type { Rulebook } from './game';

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

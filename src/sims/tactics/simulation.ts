import type { Simulation } from '../../kernel/contract';
import { choicesOn } from './choices';
import { Field } from './field';
import { rulingOn } from './orders';
import type { Battle, BattleCommand, BattleEvent, BattleSetup } from './schema';
import { start } from './start';
import { step } from './step';
import { type BattleSummary, summary } from './summary';

export const battleSimulation: Simulation<BattleSetup, Battle, BattleCommand, BattleEvent, BattleSummary> = {
  rulesVersion: 1,
  start: ({ setup, random }) => start(setup, random),
  step,
  refusal(battle, command) {
    const ruling = rulingOn(new Field(battle), command);
    return typeof ruling === 'string' ? ruling : null;
  },
  apply(battle, command) {
    const ruling = rulingOn(new Field(battle), command);
    if (typeof ruling !== 'string') for (const [unit, order] of ruling) unit.order = order;
  },
  status: (battle) => battle.outcome ?? 'turn',
  choices: (battle) => choicesOn(new Field(battle)),
  summary,
};

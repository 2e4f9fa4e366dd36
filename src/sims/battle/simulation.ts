import type { Context, Simulation } from '../../kernel/contract';
import { type Ruling, ruledBy } from '../../kernel/ruling';
import { choicesOn } from './choices';
import { placingChoices, placingRuling } from './setup/deployment';
import { Field } from './grid/field';
import { checkFit } from './fit';
import { fieldKnownTo } from './grid/fog';
import { rulingOn } from './orders';
import type { Battle, BattleCommand, BattleContext, BattleEvent, BattleSetup } from './schema';
import { start } from './setup/start';
import { step } from './step';
import { type ReportedBattle, summary } from './summary';

export const battleSimulation: Simulation<BattleSetup, Battle, BattleCommand, BattleEvent, ReportedBattle> = {
  rulesVersion: 1,
  start: ({ setup, random }) => start(setup, random),
  step,
  ...ruledBy<Battle, BattleCommand, Context<BattleSetup, BattleEvent>>(deedFor),
  status: (battle) => battle.outcome ?? (battle.placing ? 'waiting' : 'turn'),
  choices: (battle) => (battle.placing ? placingChoices(battle) : choicesOn(playersField(battle))),
  summary,
  checkFit,
};

function playersField(battle: Battle): Field {
  return fieldKnownTo(new Field(battle), 'player');
}

function deedFor(battle: Battle, command: BattleCommand): Ruling<BattleContext> {
  if (command.kind === 'place' || command.kind === 'begin') return placingRuling(battle, command);
  const orders = battle.placing ? 'Finish placing first.' : rulingOn(playersField(battle), command);
  return typeof orders === 'string' ? orders : () => orders.forEach(([unit, order]) => Object.assign(unit, { order }));
}

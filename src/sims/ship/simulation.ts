import type { Simulation } from '../../kernel/contract';
import { ruledBy } from '../../kernel/ruling';
import { choicesFor } from './choices';
import { rulingOn } from './commands';
import { checkFit } from './state/fit';
import type { Fight, ShipCommand, ShipContext, ShipEvent, ShipSetup } from './schema';
import { start } from './state/start';
import { step } from './step';
import type { FightSummary } from './view/summary';
import { describeFight } from './view/fight';
import { combatantOf } from './state/combatant-of';

export const shipSimulation: Simulation<ShipSetup, Fight, ShipCommand, ShipEvent, FightSummary> = {
  rulesVersion: 2,
  start,
  step,
  ...ruledBy<Fight, ShipCommand, ShipContext>((fight, command, setup) => rulingOn(combatantOf(fight, setup), command)),
  status: (fight) => fight.outcome ?? (fight.surrender === 'offered' ? 'waiting' : 'realtime'),
  choices: (fight, setup) => choicesFor(combatantOf(fight, setup)),
  summary: (fight, setup) => describeFight(combatantOf(fight, setup)),
  checkFit,
};

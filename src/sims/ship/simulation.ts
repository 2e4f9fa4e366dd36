import type { Simulation } from '../../kernel/contract';
import { ruledBy } from '../../kernel/ruling';
import { bridgeOf } from './bridge';
import { choicesFor } from './choices';
import { rulingOn } from './commands';
import { checkFit } from './fit';
import type { Fight, ShipCommand, ShipContext, ShipEvent, ShipSetup } from './schema';
import { start } from './start';
import { step } from './step';
import type { FightSummary } from './summary';
import { describeFight } from './summary/fight';

export const shipSimulation: Simulation<ShipSetup, Fight, ShipCommand, ShipEvent, FightSummary> = {
  rulesVersion: 1,
  start,
  step,
  ...ruledBy<Fight, ShipCommand, ShipContext>((fight, command, setup) => rulingOn(bridgeOf(fight, setup), command)),
  status: (fight) => fight.outcome ?? (fight.surrender === 'offered' ? 'waiting' : 'realtime'),
  choices: (fight, setup) => choicesFor(bridgeOf(fight, setup)),
  summary: (fight, setup) => describeFight(bridgeOf(fight, setup)),
  checkFit,
};

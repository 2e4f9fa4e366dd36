import type { Simulation } from '../../kernel/contract';
import { ruledBy } from '../../kernel/ruling';
import { Bridge } from './bridge';
import { choicesFor } from './choices';
import { rulingOn } from './commands';
import type { Fight, ShipCommand, ShipContext, ShipEvent, ShipSetup } from './schema';
import { start } from './start';
import { step } from './step';
import type { FightSummary } from './summary';
import { describeFight } from './summary/fight';

export const shipSimulation: Simulation<ShipSetup, Fight, ShipCommand, ShipEvent, FightSummary> = {
  rulesVersion: 1,
  start,
  step,
  ...ruledBy<Fight, ShipCommand, ShipContext>((fight, command, setup) =>
    rulingOn(new Bridge(fight, setup, 'player'), command),
  ),
  status: (fight) => fight.outcome ?? (fight.surrender === 'offered' ? 'waiting' : 'realtime'),
  choices: (fight, setup) => choicesFor(new Bridge(fight, setup, 'player')),
  summary: (fight, setup) => describeFight(new Bridge(fight, setup, 'player')),
};

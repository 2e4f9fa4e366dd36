import type { Simulation } from '../../kernel/contract';
import { Bridge } from './bridge';
import { choicesFor } from './choices';
import { rulingOn } from './commands';
import type { Fight, ShipCommand, ShipEvent, ShipSetup } from './schema';
import { start } from './start';
import { step } from './step';
import type { FightSummary } from './summary';
import { describeFight } from './summary/fight';

export const shipSimulation: Simulation<ShipSetup, Fight, ShipCommand, ShipEvent, FightSummary> = {
  rulesVersion: 1,
  start,
  step,
  refusal(fight, command, setup) {
    const ruling = rulingOn(new Bridge(fight, setup, 'player'), command);
    return typeof ruling === 'string' ? ruling : null;
  },
  apply(fight, command, context) {
    const ruling = rulingOn(new Bridge(fight, context.setup, 'player'), command);
    if (typeof ruling !== 'string') ruling(context);
  },
  status: (fight) => fight.outcome ?? (fight.surrender === 'offered' ? 'waiting' : 'realtime'),
  choices: (fight, setup) => choicesFor(new Bridge(fight, setup, 'player')),
  summary: (fight, setup) => describeFight(new Bridge(fight, setup, 'player')),
};

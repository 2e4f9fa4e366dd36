import type { Simulation } from '../../kernel/contract';
import { apply, choices, refusal } from './commands';
import type { Fight, ShipCommand, ShipEvent, ShipSetup } from './schema';
import { start } from './start';
import { step } from './step';
import { type FightSummary, summary } from './summary';

export const shipSimulation: Simulation<ShipSetup, Fight, ShipCommand, ShipEvent, FightSummary> = {
  rulesVersion: 1,
  start,
  refusal,
  apply,
  step,
  status: (fight) => fight.outcome ?? 'realtime',
  choices,
  summary,
};

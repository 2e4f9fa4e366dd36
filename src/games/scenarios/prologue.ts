import { PROLOGUE } from '../../content/prologue-content';
import {
  PHASES,
  type Prologue,
  type PrologueCommand,
  prologueCommandSchema,
  type PrologueEvent,
  prologueSchema,
  type PrologueSetup,
} from '../../sims/prologue/schema';
import { prologueSimulation } from '../../sims/prologue/simulation';
import type { PrologueSummary } from '../../sims/prologue/summary';
import { prologueVeteran } from '../../sims/prologue/veteran';
import type { Rulebook } from '../game';
import type { OptionReader } from '../options';

export const rulebook: Rulebook<PrologueSetup, Prologue, PrologueCommand, PrologueEvent, PrologueSummary> = {
  simulation: prologueSimulation,
  commandSchema: prologueCommandSchema,
  stateSchema: prologueSchema,
  speeds: [1, 2, 4],
  veteran: prologueVeteran,
  headline: ({ phase, battle, province }) =>
    battle ? `round ${battle.round} at Onmaa` : `${phase}, support ${province.support}`,
};

export function setUp(options: OptionReader): PrologueSetup {
  return { ...PROLOGUE, phase: options.choice('phase', PHASES, 'opening_battle'), battleOnly: false };
}

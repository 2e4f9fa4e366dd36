// The last fight: what is told before each phase, the ship that is fought, and the way from one phase to the next.
import { copyState } from '../../../kernel/copy';
import { itemAt } from '../../../kernel/lists';
import { NO_HAZARD, rulesSchema, type ShipSetup } from '../../ship/schema';
import { strengthened, withTwinGun } from '../encounters/enemy-strength';
import type { ReportLine, Voyage, VoyageSetup } from '../schema';
import { specOf } from '../ship';
import { byId } from '../store/catalogue';
import { flagshipOf } from './which';

export function meetFlagship(voyage: Voyage, phase: number, lines: ReportLine[], setup: VoyageSetup): void {
  const { title, briefing } = itemAt(flagshipOf(voyage, setup).phases, phase);
  voyage.scene = { kind: 'report', title, text: briefing, lines, next: { kind: 'flagship', phase } };
}

export function flagshipFight(voyage: Voyage, phase: number, setup: VoyageSetup): ShipSetup {
  const { spec, temperament, script } = itemAt(flagshipOf(voyage, setup).phases, phase);
  const bars = setup.difficulty.flagshipBars;
  return copyState({
    rules: rulesSchema.parse({ jumpDrive: false }),
    player: specOf(voyage, setup),
    enemy: withTwinGun(strengthened(spec, bars, setup.difficulty.enemyHull.at(-1)), bars),
    captain: temperament,
    hazard: byId(setup.hazards, NO_HAZARD),
    script,
  });
}

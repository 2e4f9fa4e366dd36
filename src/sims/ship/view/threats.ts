import { stepsIn } from '../../../kernel/contract';
import { copyState } from '../../../kernel/copy';
import { blastDamage, ramDodgePercent } from '../combat/collisions';
import { barsToStop, specOfThreat, threatStatus } from '../combat/threats';
import type { Combatant } from '../state/combatant';
import type { ThreatSummary } from './summary';

/** The soonest first. */
export function describeThreats(enemy: Combatant): ThreatSummary[] {
  const { fight, foe } = enemy;
  if (!fight.threats || fight.ending) return [];
  return fight.threats
    .map(({ slot, stepsLeft }): ThreatSummary => {
      const spec = specOfThreat(enemy, slot);
      const { ram = 0, overload = 0 } = spec.do;
      return {
        slot,
        name: spec.name,
        room: spec.system,
        bars: barsToStop(enemy, spec),
        status: threatStatus(enemy, spec),
        stepsLeft,
        steps: stepsIn(spec.seconds),
        spec: copyState(spec),
        damage: ram + blastDamage(foe, overload),
        dodgePercent: ram > 0 ? ramDodgePercent(foe) : null,
      };
    })
    .toSorted((a, b) => a.stepsLeft - b.stepsLeft);
}

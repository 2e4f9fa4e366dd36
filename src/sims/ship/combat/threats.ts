// The enemy's announced countdowns.
import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import { allHold } from '../modifiers/conditions';
import { doDeeds } from '../modifiers/run-reactions';
import type { ThreatSpec } from '../modifiers/threat';
import type { ShipContext, Threat } from '../schema';
import type { Combatant } from '../state/combatant';
import type { ThreatSummary } from '../view/summary';
import { LAST_THREATS } from './last-threats';
import { usableBars } from './power';

export function specOfThreat({ modifiers }: Combatant, slot: Threat['slot']): ThreatSpec {
  return typeof slot === 'number' ? itemAt(modifiers.threats, slot) : LAST_THREATS[slot];
}

/** Those that the ship brings to the fight. */
export function startThreats(enemy: Combatant, context: ShipContext): void {
  for (const slot of enemy.modifiers.threats.keys()) startThreat(enemy, slot, context);
}

export function startThreat(enemy: Combatant, slot: Threat['slot'], { emit }: ShipContext): void {
  const { name, system, seconds } = specOfThreat(enemy, slot);
  if (!enemy.systems[system]) return;
  (enemy.fight.threats ??= []).push({ slot, stepsLeft: stepsIn(seconds), isStopped: false });
  emit({ kind: 'threat_started', name, system });
}

export function barsToStop({ systems }: Combatant, { system, bars = Infinity }: ThreatSpec): number {
  return Math.min(bars, systems[system]?.bars ?? 0);
}

export function threatStatus(enemy: Combatant, spec: ThreatSpec): ThreatSummary['status'] {
  const system = enemy.systems[spec.system];
  if (!system || system.broken >= barsToStop(enemy, spec)) return 'stopped';
  return system.hacked || usableBars(system) === 0 || !allHold(enemy, spec.while) ? 'held' : 'counting';
}

export function runThreats(enemy: Combatant, context: ShipContext): void {
  const { fight } = enemy;
  if (!fight.threats) return;
  for (const threat of fight.threats) {
    if (enemy.ship.hull === 0 || runThreat(enemy, threat, context)) continue;
    fight.threats = fight.threats.filter((other) => other !== threat);
  }
  if (fight.threats.length === 0) delete fight.threats;
}

/** False once it is over. */
function runThreat(enemy: Combatant, threat: Threat, context: ShipContext): boolean {
  const spec = specOfThreat(enemy, threat.slot);
  const { name, system, seconds, whenBroken } = spec;
  const status = threatStatus(enemy, spec);
  if (threat.isStopped !== (status === 'stopped')) {
    threat.isStopped = !threat.isStopped;
    context.emit({ kind: threat.isStopped ? 'threat_stopped' : 'threat_started', name, system });
    if (whenBroken === 'ends') return false;
    if (whenBroken === 'resets') threat.stepsLeft = stepsIn(seconds);
  }
  if (status !== 'counting' || --threat.stepsLeft > 0) return true;
  context.emit({ kind: 'threat_done', name, system });
  doDeeds(enemy, spec.do, context);
  threat.stepsLeft = stepsIn(seconds);
  return spec.repeats;
}

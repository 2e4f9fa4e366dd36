import type { Combatant } from '../state/combatant';
import { settlePower } from './power';
import type { ShipContext, System } from '../schema';
import { isComplete } from '../state/ticks';

export function breakBars(combatant: Combatant, system: System, bars: number, { emit }: ShipContext): void {
  const broken = Math.min(system.bars, system.broken + bars);
  if (broken === system.broken) return;
  system.broken = broken;
  settlePower(combatant, system);
  emit({ kind: 'system_damaged', side: combatant.side, system: system.id, broken });
}

/** Slow damage, from fire or boarders, in parts of a bar. */
export function wearDown(combatant: Combatant, system: System, share: number, context: ShipContext): void {
  if (system.broken === system.bars) return;
  system.wear += share;
  if (!isComplete(system.wear)) return;
  system.wear = 0;
  breakBars(combatant, system, 1, context);
}

import type { Bridge } from './bridge';
import { settlePower } from './power';
import type { ShipContext, System } from './schema';
import { isComplete } from './ticks';

export function breakBars(bridge: Bridge, system: System, bars: number, { emit }: ShipContext): void {
  const broken = Math.min(system.bars, system.broken + bars);
  if (broken === system.broken) return;
  system.broken = broken;
  settlePower(bridge, system);
  emit({ kind: 'system_damaged', side: bridge.side, system: system.id, broken });
}

/** Slow damage, from fire or boarders, in parts of a bar. */
export function wearDown(bridge: Bridge, system: System, share: number, context: ShipContext): void {
  if (system.broken === system.bars) return;
  system.wear += share;
  if (!isComplete(system.wear)) return;
  system.wear = 0;
  breakBars(bridge, system, 1, context);
}

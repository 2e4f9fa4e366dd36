import type { ShipSummary } from '../../../sims/ship/summary';
import type { SystemId } from '../../../sims/ship/systems';

/** How much of a system is powered, from 0 to 1. */
export function powerShare(ship: ShipSummary, id: SystemId): number {
  const system = ship.systems.find((each) => each.id === id);
  return system ? system.power / system.bars : 0;
}

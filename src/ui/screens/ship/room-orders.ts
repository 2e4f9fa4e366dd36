// Orders that wait for a click on a room. The world finishes them.
import type { ShipCommand } from '../../../sims/ship/schema';
import { fight } from './connection';
import { clearSelection, select, useSelection } from './selection';

type RoomOrder = 'teleport' | 'hack' | 'vent';

/** Picks the order up, or puts it down again. If no room could take it, returns why before a room is chosen. */
export function pickUp(kind: RoomOrder): string | null {
  if (useSelection.getState().selection?.kind === kind) {
    clearSelection();
    return null;
  }
  const reasons = waysToFinish(kind).map(fight.refusal);
  const reason = reasons.includes(null) ? null : (reasons[0] ?? null);
  if (reason === null) select({ kind });
  return reason;
}

function waysToFinish(kind: RoomOrder): ShipCommand[] {
  const { setup, summary } = fight.current();
  if (kind === 'hack') return setup.enemy.systems.map(({ id }) => ({ kind, system: id }));
  return summary[kind === 'vent' ? 'player' : 'enemy'].rooms.map(({ id }) => ({ kind, room: id }));
}

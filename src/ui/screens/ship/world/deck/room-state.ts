// How a room looks, from what is known of it.
import { itemAt } from '../../../../../kernel/lists';
import type { DeckRoom } from '../../../../../sims/ship/state/deck';
import type { ShipSummary, SystemSummary } from '../../../../../sims/ship/view/summary';
import type { SystemId } from '../../../../../sims/ship/systems/list';
import { PALETTE } from '../../../../theme/palette';
import { displayFor } from '../../systems/shown';

/** Air is drawn in these few grades, in percent, so that the ship's body is seldom drawn again. */
const THIN_AIR = [60, 35, 10];

export function systemOf(ship: ShipSummary, id: SystemId | null): SystemSummary | undefined {
  return ship.systems?.find((system) => system.id === id);
}

/** How much of a system is working, from 0 to 1. */
export function powerShare(ship: ShipSummary, id: SystemId | null): number {
  const system = systemOf(ship, id);
  return system ? system.level / system.bars : 0;
}

export function alarmOf(ship: ShipSummary, room: DeckRoom): string | null {
  const barsLeft = ship.rooms[room.index]?.gun?.barsLeft;
  if (typeof barsLeft === 'number') return [PALETTE.harm, PALETTE.warn][barsLeft] ?? null;
  const system = systemOf(ship, room.system);
  if (!system) return null;
  if (system.broken > 0) return system.broken === system.bars ? PALETTE.harm : PALETTE.warn;
  if (system.hacked) return displayFor('hacking').colour;
  return system.locked > 0 ? PALETTE.ion : null;
}

export function thinnessOf(ship: ShipSummary, room: DeckRoom): number {
  const { air } = itemAt(ship.rooms, room.index);
  return THIN_AIR.filter((grade) => air !== null && air < grade).length / THIN_AIR.length;
}

import { deckOf, findRoom } from '../../../sims/ship/state/deck';
import type { ShipSpec } from '../../../sims/ship/schema';

export function roomName(ship: ShipSpec, id: string): string {
  return findRoom(deckOf(ship), id)?.name ?? id;
}

// What a click on a room means, for whatever the player has picked up.
import { create } from 'zustand';
import { wake } from '../../../../../store/game/frame-loop';
import type { DeckRoom } from '../../../../../sims/ship/state/deck';
import type { ShipCommand, Side } from '../../../../../sims/ship/schema';
import { fight } from '../../connection';
import { select, type Selection, useSelection } from '../../selection';

const PICK_A_ROOM = { player: 'Pick a room on your own ship.', enemy: 'Pick a room on the enemy ship.' };

/** The enemy room under the pointer or the keyboard's focus. */
export const useHoveredRoom = create<{ room: DeckRoom | null }>(() => ({ room: null }));
// Painters read it, so a change needs a frame.
useHoveredRoom.subscribe(wake);

/** The commands that a click would send, or why there are none. */
export function ordersFor(selection: Selection | null, side: Side, room: DeckRoom): ShipCommand[] | string {
  const { summary } = fight.current();
  const { player } = summary;
  const aim = (slots: number[]) => slots.map((slot): ShipCommand => ({ kind: 'target', slot, room: room.id }));
  switch (selection?.kind) {
    case 'weapons':
      return side === 'enemy' ? aim(selection.slots) : PICK_A_ROOM.enemy;
    case 'order': {
      const { order } = selection;
      const command =
        order.side && order.side !== side ? PICK_A_ROOM[order.side] : order.commandFor(room, side, summary);
      return typeof command === 'string' ? command : [command];
    }
    default: {
      const walkers = player.crew.filter(({ id, aboard }) => aboard === side && selection?.ids.includes(id));
      if (walkers.length > 0) return walkers.map(({ id }) => ({ kind: 'move_crew', crew: id, room: room.id }));
      // Crew stay selected after an order, so they must not get in the way of aiming.
      if (side === 'enemy') return aim([...player.weapons.keys()]);
      return selection ? 'Pick one of the crew on this ship first.' : 'Pick one of the crew first.';
    }
  }
}

/** Returns the first refusal, if there is one. */
export function orderAt(side: Side, room: DeckRoom): string | undefined {
  const { selection } = useSelection.getState();
  const orders = ordersFor(selection, side, room);
  if (typeof orders === 'string') return orders;
  const refusal = orders.map(fight.send).find((reason) => reason !== null);
  if (!refusal) select(selection?.kind === 'crew' ? { ...selection, hasOrders: true } : null);
  return refusal;
}

// What a click on a room means, for whatever the player has picked up.
import { create } from 'zustand';
import { wake } from '../../../../../store/game/frame-loop';
import type { DeckRoom } from '../../../../../sims/ship/state/deck';
import type { ShipCommand, Side } from '../../../../../sims/ship/schema';
import { fight } from '../../connection';
import { select, type Selection, useSelection } from '../../selection';

const PICK_A_ROOM = { player: 'Pick a room on your own ship.', enemy: 'Pick a room on the enemy ship.' };

/** The enemy room under the pointer or the keyboard's focus, and the one where a drag began. */
export const useHoveredRoom = create<{ room: DeckRoom | null; draggedFrom?: string }>(() => ({ room: null }));
// Painters read it, so a change needs a frame.
useHoveredRoom.subscribe(wake);

/** The commands that a click would send, or why there are none. */
export function ordersFor(selection: Selection | null, side: Side, room: DeckRoom): ShipCommand[] | string {
  const { summary } = fight.current();
  const { player } = summary;
  const aim = (slots: number[]) => aimOrders(slots, lineStart(selection), room.id);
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
  if (!refusal) select(selectionAfter(selection, room));
  return refusal;
}

/** Where the line that is being drawn begins, if one is. */
export function lineStart(selection: Selection | null): string | undefined {
  return useHoveredRoom.getState().draggedFrom ?? (selection?.kind === 'weapons' ? selection.from : undefined);
}

export function isBeam(slot: number): boolean {
  return fight.current().setup.player.weapons[slot]?.class === 'beam';
}

/** With a line, all aim where it begins, and beams sweep towards its end. */
function aimOrders(slots: number[], from: string | undefined, to: string): ShipCommand[] {
  const room = from ?? to;
  return slots.map((slot) =>
    room !== to && isBeam(slot) ? { kind: 'target', slot, room, to } : { kind: 'target', slot, room },
  );
}

/** A click gives a beam its best line, and leaves it picked up in case the player wants to name a far end. */
function selectionAfter(selection: Selection | null, room: DeckRoom): Selection | null {
  if (selection?.kind === 'crew') return { ...selection, hasOrders: true };
  const mayBeDrawn = selection?.kind === 'weapons' && selection.slots.every(isBeam) && !lineStart(selection);
  return mayBeDrawn ? { ...selection, from: room.id } : null;
}

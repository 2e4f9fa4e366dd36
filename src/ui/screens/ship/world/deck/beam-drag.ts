// Dragging from one enemy room to another draws a beam's line.
import type { PointerEvent } from 'react';
import type { DeckRoom } from '../../../../../sims/ship/state/deck';
import { useSelection } from '../../selection';
import { isBeam, orderAt, ordersFor, useHoveredRoom } from './room-orders';

export function beginDrag(room: DeckRoom, { button, currentTarget, pointerId }: PointerEvent): void {
  const { selection } = useSelection.getState();
  const orders = ordersFor(selection, 'enemy', room);
  if (
    button !== 0 ||
    typeof orders === 'string' ||
    !orders.some((order) => order.kind === 'target' && isBeam(order.slot))
  )
    return;
  // A finger would otherwise keep telling the room that it first touched.
  if (currentTarget.hasPointerCapture(pointerId)) currentTarget.releasePointerCapture(pointerId);
  useHoveredRoom.setState({ draggedFrom: room.id });

  const drag = new AbortController();
  function end({ type }: Event): void {
    const { room: last } = useHoveredRoom.getState();
    // Let go where it began, it is a click.
    if (type === 'pointerup' && last && last !== room) orderAt('enemy', last);
    useHoveredRoom.setState({ draggedFrom: undefined });
    drag.abort();
  }
  for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, end, { signal: drag.signal });
}

import { useLayoutEffect, useRef } from 'react';
import { type ActionDetails, useActions } from '../../../input/actions';
import { currentDevice, isPointer } from '../../../input/device';
import { focusOn } from '../../../input/focus/controls';
import { type Selection, useSelection, wantsRoom } from '../selection';
import { likeliestSpot, spotsFor } from './likeliest';
import { type Spot, spotToward } from './room-steps';

/** For keys and the gamepad: what is picked up takes the focus to a room, the arrows move it, and the order sends it back. */
export function RoomFocus() {
  const selection = useSelection((store) => (wantsRoom(store.selection) ? store.selection : null));
  const room = useRef<Element>(null);
  const origin = useRef<Element>(null);

  useLayoutEffect(() => {
    const note = () => (room.current = focusedRoom());
    note();
    document.addEventListener('focusin', note);
    return () => document.removeEventListener('focusin', note);
  }, []);

  useLayoutEffect(() => {
    if (!selection) {
      if (origin.current) returnFocus(origin.current);
      origin.current = null;
    } else if (!isPointer(currentDevice()) && !isHalfDrawn(selection)) {
      if (!origin.current || !focusedRoom()) origin.current = document.activeElement;
      focusRoom(likeliestSpot(selection));
    }
  }, [selection]);

  function navigate({ direction, shiftKey }: ActionDetails): void {
    if (!selection || !direction) return;
    const spots = spotsFor(selection);
    const from = spots.find((spot) => buttonOf(spot) === document.activeElement);
    focusRoom(from ? spotToward(spots, from, direction, shiftKey) : likeliestSpot(selection));
  }
  useActions({ navigate }, { layer: 'focus', isOn: selection !== null, within: room, repeats: ['navigate'] });
  return null;
}

function isHalfDrawn(selection: Selection): boolean {
  return selection.kind === 'weapons' && selection.from !== undefined;
}

function returnFocus(origin: Element): void {
  const room = focusedRoom();
  if (!room || room === origin) return;
  room.blur();
  if (origin instanceof HTMLElement) focusOn(origin);
}

function focusRoom(spot: Spot | undefined): void {
  const button = spot && buttonOf(spot);
  if (button) focusOn(button);
}

function focusedRoom(): HTMLElement | null {
  return document.querySelector('[data-room]:focus');
}

function buttonOf({ side, room }: Spot): HTMLElement | null {
  return document.querySelector(`[data-room="${side} ${room.index}"]`);
}

import { useEffect } from 'react';
import type { Box } from '../render/geometry';
import { windowBoxOf } from '../theme/window-box';

/** Switches and steppers stay put, and people click them quickly on purpose. */
const TAKES_EVERY_CLICK = '[aria-pressed], [data-repeats], [data-repeats] *';
/** The browser counts a mouse's clicks by the player's own setting. Safari does not count taps, so these do. */
const SAME_PRESS = { ms: 500, px: 32 };

interface Press {
  click: MouseEvent;
  button: Element;
  /** Where the button was. */
  box: Box;
}

/** A double click or a double tap on a button is one press: its second half reaches nothing that lies there by then. */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let last: Press | null = null;
    let isTouch = false;
    function guard(event: MouseEvent): void {
      // A key made it.
      if (event.detail === 0) return;
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      const isWanted = button === last?.button && button.matches(TAKES_EVERY_CLICK);
      if (last && !isWanted && isSamePress(event, last, isTouch)) {
        event.stopPropagation();
        event.preventDefault();
      } else if (event.type === 'click') last = button && { click: event, button, box: windowBoxOf(button) };
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), options);
    // A slider moves as the mouse goes down.
    for (const name of ['mousedown', 'click'] as const) window.addEventListener(name, guard, options);
    return () => listening.abort();
  }, []);
}

function isSamePress(
  { detail, timeStamp, clientX: x, clientY: y }: MouseEvent,
  { click, box }: Press,
  isTouch: boolean,
) {
  if (x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height) return false;
  if (detail === 2) return true;
  // Whoever keeps on clicking means it, and is heard again after a moment.
  const isSoon = timeStamp - click.timeStamp < SAME_PRESS.ms;
  return (isTouch || detail > 2) && isSoon && Math.hypot(x - click.clientX, y - click.clientY) < SAME_PRESS.px;
}

import { type KeyboardEvent, type MouseEvent, useRef } from 'react';

/**
 * Handlers for a container whose buttons come and go. They drop the second click of a double click, and a held Enter,
 * which would land on whatever has slid into place. A button in `[data-repeats]` stays put, and may be pressed fast.
 */
export function useSingleClicks() {
  const lastPressed = useRef<Element | null>(null);
  return {
    onClickCapture: (event: MouseEvent): void => {
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      if (!button) return;
      const isMeant = button === lastPressed.current && button.closest('[data-repeats]') !== null;
      if (event.detail > 1 && !isMeant) event.stopPropagation();
      else lastPressed.current = button;
    },
    onKeyDownCapture: (event: KeyboardEvent): void => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
}

import { useEffect } from 'react';

/**
 * The second half of a double click must not press what has just slid under the pointer. It is dropped when the first
 * took its own button away, and anywhere in `[data-once]` but on a button in `[data-repeats]`, which stays put.
 */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let pressed: Element | null = null;
    function isStray({ detail }: MouseEvent, button: Element | null): boolean {
      if (detail === 2 && pressed?.isConnected === false) return true;
      if (detail < 2 || !button?.closest('[data-once]')) return false;
      return button !== pressed || !button.closest('[data-repeats]');
    }
    function guard(event: MouseEvent): void {
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      if (isStray(event, button)) {
        event.stopPropagation();
        event.preventDefault();
      } else pressed = button;
    }
    window.addEventListener('click', guard, { capture: true });
    return () => window.removeEventListener('click', guard, { capture: true });
  }, []);
}

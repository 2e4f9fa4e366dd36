import { useEffect } from 'react';

/** When a click takes its own button away, the second half of a double click must not press what replaces it. */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let pressed: Element | null = null;
    function guard(event: MouseEvent): void {
      if (event.detail === 2 && pressed?.isConnected === false) {
        event.stopPropagation();
        event.preventDefault();
      } else pressed = event.target instanceof Element ? event.target.closest('button') : null;
    }
    window.addEventListener('click', guard, { capture: true });
    return () => window.removeEventListener('click', guard, { capture: true });
  }, []);
}

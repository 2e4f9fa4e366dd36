import { useEffect } from 'react';
import { showsFocus } from './device';

/** When the focused control leaves the page, the focus goes to its panel, or else to the screen. */
export function useFocusRescue(): void {
  useEffect(() => {
    let focused: Element | null = null;
    let panel: HTMLElement | null = null;
    const remember = ({ target }: FocusEvent) => {
      if (!(target instanceof Element)) return;
      focused = target;
      // A pointer has no place to keep, and would only leave a ring round the panel.
      panel = showsFocus(target) ? target.closest('[data-panel], section') : null;
    };
    const observer = new MutationObserver(() => {
      if (focused?.isConnected !== false || document.activeElement !== document.body) return;
      const refuge = panel?.isConnected ? panel : [...document.querySelectorAll('main')].at(-1);
      if (refuge && !refuge.hasAttribute('tabindex')) refuge.tabIndex = -1;
      refuge?.focus({ preventScroll: true });
    });
    document.addEventListener('focusin', remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      document.removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}

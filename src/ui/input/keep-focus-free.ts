import type { MouseEvent } from 'react';

/** A clicked button would keep the focus, and Enter would then press it again instead of playing on. */
export function keepFocusFree(event: MouseEvent): void {
  const { target, currentTarget } = event;
  if (!(target instanceof Element) || !currentTarget.contains(target) || !target.closest('button')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

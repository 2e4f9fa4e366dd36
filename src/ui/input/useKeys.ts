import { useEffect, useEffectEvent } from 'react';
import { type Action, codeOf, isAction } from './bindings';

const TEXT_FIELDS = 'input:not([type="range"]), textarea, select, [contenteditable]';
const PRESSED_BY_ENTER = 'button, a, [role="dialog"]';
const MODAL_DIALOG = '[aria-modal="true"]';

type KeyHandlers = Partial<Record<Action, (event: KeyboardEvent) => void>>;

/** Runs an action's handler when its key goes down. Typing and the browser's own shortcuts are left alone. */
export function useKeys(handlers: KeyHandlers): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (event.code === 'Enter' && isWithin(event, PRESSED_BY_ENTER)) return;
    const action = Object.keys(handlers)
      .filter(isAction)
      .find((name) => codeOf(name) === event.code);
    if (!action) return;
    const isInDialog = isWithin(event, MODAL_DIALOG);
    // A dialog's sliders and lists keep their arrows.
    if (isInDialog && event.code !== 'Space') return;
    // On the way up too, which is when Space would press a focused button.
    event.preventDefault();
    if (event.type === 'keydown' && !event.repeat && !isInDialog) handlers[action]?.(event);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener('keydown', listener);
    window.addEventListener('keyup', listener);
    return () => {
      window.removeEventListener('keydown', listener);
      window.removeEventListener('keyup', listener);
    };
  }, []);
}

export function isTyping(event: KeyboardEvent): boolean {
  return isWithin(event, TEXT_FIELDS);
}

function isWithin({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

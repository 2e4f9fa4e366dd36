// The one place that listens to keys.
import { useEffect } from 'react';
import { type Action, ACTIONS } from '../../store/profile/key-actions';
import type { Point } from '../render/geometry';
import { type AnyAction, fireAction } from './actions';
import { codeOf, shiftedFrom } from './bindings';

/** By what the key types, wherever the layout puts it. */
const FIXED_KEYS: Record<string, AnyAction> = {
  '?': 'help',
  Escape: 'close',
  ' ': 'confirm',
  Enter: 'confirm',
  ArrowLeft: 'skipBack',
  ArrowRight: 'skipForward',
  PageUp: 'previousEvent',
  PageDown: 'nextEvent',
  Home: 'toStart',
  End: 'toEnd',
};
const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const TEXT_FIELDS = 'input:not([type="range"]), textarea, select, [contenteditable]';
const PRESSED_BY_ENTER = 'button, a, [role="dialog"]';
/** What a key reports when an IME has taken it. Safari says only this of the Enter that ends a composition. */
const IME_KEY_CODE = 229;

/** Turns keys into actions. `onEveryKey` is also told of those that mean nothing. */
export function useKeyboard(onEveryKey?: () => void): void {
  useEffect(() => {
    let isSpaceTaken = false;
    function onKey(event: KeyboardEvent): void {
      const isSpace = event.code === 'Space';
      if (event.type === 'keydown') {
        onEveryKey?.();
        const isTaken = takeKey(event);
        if (isTaken) event.preventDefault();
        if (isSpace && !event.repeat) isSpaceTaken = isTaken;
      }
      // Space presses a focused button on its way up.
      else if (isSpace && isSpaceTaken) event.preventDefault();
    }
    const listening = new AbortController();
    for (const name of ['keydown', 'keyup'] as const)
      window.addEventListener(name, onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [onEveryKey]);
}

/** Fires the key's actions, and says whether the browser must leave it alone. */
function takeKey(event: KeyboardEvent): boolean {
  const { code, key, shiftKey, repeat: isRepeat } = event;
  // The Enter that ends a composition must not submit a form.
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return key === 'Enter';
  const details = { shiftKey, isRepeat, direction: DIRECTIONS[key], key: { code, key, shiftKey } };
  const result = fireAction(actionsOf(event), details);
  // A Space that was meant for the game must not press a dialog's button. Its sliders and lists keep their arrows.
  return result === 'heard' || (result === 'blocked' && code === 'Space');
}

/** Typing, moving the focus, pressing a button and the browser's own shortcuts are left alone. */
function actionsOf({ code, key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): AnyAction[] {
  const isWithin = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (ctrlKey || metaKey || key === 'Tab' || key === 'Shift') return [];
  if (isWithin(TEXT_FIELDS)) return key === 'Escape' ? ['close'] : [];
  // Some layouts need Alt to type it.
  if (altKey) return key === '?' ? ['help'] : [];
  if (code === 'Enter' && isWithin(PRESSED_BY_ENTER)) return ['anyKey'];
  const fixed = [FIXED_KEYS[key], DIRECTIONS[key] && ('navigate' as const)].filter((action) => action !== undefined);
  const bound = ACTIONS.filter((action) => codeOf(action) === code);
  const withShift = (plain: Action) => ACTIONS.find((action) => shiftedFrom(action) === plain) ?? plain;
  return [...(shiftKey ? bound.map(withShift) : bound), ...fixed, 'anyKey'];
}

// The one place that listens to keys.
import { useEffect } from 'react';
import { type Action, ACTIONS } from '../../store/settings/key-actions';
import type { Point } from '../render/geometry';
import { type AnyAction, fireAction } from './actions';
import { codeOf, shiftedFrom } from './bindings';
import { currentDevice, setDevice } from './device';
import { loadSteering, steering } from './focus/load';
import { KEEPS_ARROWS, KEEPS_SIDEWAYS } from './focus/fields';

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
const PRESSED_BY_ENTER = 'button, a, summary';
/** What a key reports when an IME has taken it. Safari says only this of the Enter that ends a composition. */
const IME_KEY_CODE = 229;

/** Turns keys into actions. `onEveryKey` is also told of those that mean nothing. */
export function useKeyboard(onEveryKey?: () => void): void {
  useEffect(() => {
    let isSpaceTaken = false;
    // A button that was clicked keeps the focus, but the player has not chosen it for Enter.
    let [isPointing, isFocusLeftOver] = [false, false];
    function onKey(event: KeyboardEvent): void {
      const isSpace = event.code === 'Space';
      if (event.type === 'keydown') {
        onEveryKey?.();
        isPointing = false;
        if (!hasModifier(event) && event.key !== 'Shift' && !(currentDevice() === 'touch' && isOn(event, TEXT_FIELDS)))
          setDevice('keyboard');
        void loadSteering();
        const isTaken = takeKey(event, isFocusLeftOver);
        if (isTaken) event.preventDefault();
        if (isSpace && !event.repeat) isSpaceTaken = isTaken;
      }
      // Space presses a focused button on its way up.
      else if (isSpace && isSpaceTaken) event.preventDefault();
    }
    const listening = new AbortController();
    const { signal } = listening;
    for (const name of ['keydown', 'keyup'] as const) window.addEventListener(name, onKey, { signal });
    window.addEventListener('pointerdown', () => (isPointing = true), { signal, capture: true });
    window.addEventListener('focusin', () => (isFocusLeftOver = isPointing), { signal });
    return () => listening.abort();
  }, [onEveryKey]);
}

/** Fires the key's actions, and says whether the browser must leave it alone. */
function takeKey(event: KeyboardEvent, isFocusLeftOver: boolean): boolean {
  const { code, key, shiftKey, repeat: isRepeat } = event;
  // The Enter that ends a composition must not submit a form.
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return key === 'Enter';
  if (key === 'Tab' && !hasModifier(event)) return !event.defaultPrevented && Boolean(steering?.tab(shiftKey ? -1 : 1));
  // A held Enter must not go on to press whatever takes the focus next.
  if (key === 'Enter' && isRepeat && isOn(event, PRESSED_BY_ENTER) && !isOn(event, '[data-repeats]')) return true;
  const direction = DIRECTIONS[key];
  const details = { shiftKey, isRepeat, direction, key: { code, key, shiftKey } };
  const result = fireAction(actionsOf(event, isFocusLeftOver), details);
  if (
    result !== 'heard' &&
    direction &&
    !hasModifier(event) &&
    !isOn(event, direction.x ? KEEPS_SIDEWAYS : KEEPS_ARROWS)
  ) {
    if (steering) steering.moveFocus(direction);
    else void loadSteering().then((loaded) => document.activeElement === event.target && loaded?.moveFocus(direction));
    return true;
  }
  // A Space that was meant for the game must not press a dialog's button.
  return result === 'heard' || (result === 'blocked' && code === 'Space');
}

const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => ctrlKey || metaKey || altKey;
const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector) !== null;

/** Typing, moving the focus, pressing a button and the browser's own shortcuts are left alone. */
function actionsOf(event: KeyboardEvent, isFocusLeftOver: boolean): AnyAction[] {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (ctrlKey || metaKey || key === 'Tab' || key === 'Shift') return [];
  if (isOn(event, TEXT_FIELDS)) return key === 'Escape' ? ['close'] : [];
  // Some layouts need Alt to type it.
  if (altKey) return key === '?' ? ['help'] : [];
  // The numpad's Enter is Enter, unless the player has given it an action of its own.
  const isSpareEnter = event.code === 'NumpadEnter' && boundTo(event.code).length === 0;
  const code = isSpareEnter ? 'Enter' : event.code;
  const withShift = (plain: Action) => ACTIONS.find((action) => shiftedFrom(action) === plain) ?? plain;
  const bound = shiftKey ? boundTo(code).map(withShift) : boundTo(code);
  if (code === 'Enter' && isOn(event, '[role="dialog"]')) return ['anyKey'];
  if (code === 'Enter' && isOn(event, PRESSED_BY_ENTER)) return isFocusLeftOver ? bound : ['anyKey'];
  const fixed = [FIXED_KEYS[key], DIRECTIONS[key] && ('navigate' as const)].filter((action) => action !== undefined);
  // The fixed ones come first, so that no binding takes a key from the replay viewer.
  return [...fixed, ...bound, 'anyKey'];
}

const boundTo = (code: string) => ACTIONS.filter((action) => codeOf(action) === code);

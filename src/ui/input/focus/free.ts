// The focus is free while it is on no control. A screen may then give the arrows and Enter a meaning of its own.
import { type RefObject, useEffect, useSyncExternalStore } from 'react';
import { isDialogOpen } from '../actions';
import { type Action, codeOf } from '../bindings';
import { useDevice } from '../device';
import { focused, focusOn, isControl } from './controls';
import { entryOf } from './panels';

function onFocusMoved(listener: () => void): () => void {
  const listening = new AbortController();
  for (const name of ['focusin', 'focusout']) document.addEventListener(name, listener, { signal: listening.signal });
  return () => listening.abort();
}

export const isFocusFree = () => !isControl(focused()) && !focused().closest('[role="dialog"]');
export const isOnGoButton = () => focused().matches('[data-variant="go"]');

/** Renders again when a move of the focus changes the answer. */
export function useFocusIs(test: () => boolean): boolean {
  return useSyncExternalStore(onFocusMoved, test);
}

/** The amber button's hint. There is none while its key is Enter, and Enter would press another button. */
export function useGoHint(action: Action): Action | undefined {
  const isOnOther = useFocusIs(() => focused().matches('button, a') && !isOnGoButton());
  return useDevice() === 'keyboard' && isOnOther && codeOf(action) === 'Enter' ? undefined : action;
}

/** Brings a gamepad's focus to something that has come up and waits for an answer. */
export function usePadFocus(area: RefObject<HTMLElement | null>, isOn = true): void {
  const isWanted = useDevice() === 'gamepad' && isOn;
  useEffect(() => {
    if (!isWanted || !area.current || isDialogOpen()) return;
    focusOn(entryOf(area.current) ?? area.current);
  }, [area, isWanted]);
}

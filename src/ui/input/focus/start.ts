import { currentDevice } from '../device';
import { focused, focusOn, isControl } from './controls';

/** A `ref` for the control that a screen starts on. A pointer needs no such start. */
export function startHere(control: HTMLElement | null): void {
  const isSteered = currentDevice() === 'keyboard' || currentDevice() === 'gamepad';
  if (control && isSteered && !isControl(focused()) && !document.querySelector('[aria-modal="true"]')) focusOn(control);
}

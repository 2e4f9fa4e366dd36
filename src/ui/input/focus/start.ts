import { currentDevice, isPointer } from '../device';
import { focused, focusOn, isControl, reach } from './controls';

/** A `ref` for the control that a screen starts on. A pointer needs no such start. */
export function startHere(control: HTMLElement | null): void {
  if (control && !isPointer(currentDevice()) && !isControl(focused()) && reach() === document.body) focusOn(control);
}

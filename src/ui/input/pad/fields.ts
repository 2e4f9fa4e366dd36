// A script's key does nothing to the browser's own sliders and lists, so a gamepad works them here.
import type { Point } from '../../render/geometry';

const tell = (field: Element, name: string) => field.dispatchEvent(new Event(name, { bubbles: true }));

/** A list is taken hold of before it changes, so that passing over one leaves it alone. */
export const isHeld = (control: Element) => control.hasAttribute('data-held');

export function holdList(list: HTMLElement, isNowHeld: boolean): void {
  list.toggleAttribute('data-held', isNowHeld);
  if (isNowHeld) list.addEventListener('blur', () => holdList(list, false), { once: true });
}

/** Says whether the control takes this direction for itself. */
export function adjust(control: Element, { x, y }: Point): boolean {
  if (control instanceof HTMLSelectElement && isHeld(control)) {
    const open = [...control.options].filter((option) => !option.disabled || option.selected);
    const next = open[open.findIndex((option) => option.selected) + x + y];
    if (next) {
      next.selected = true;
      tell(control, 'change');
    }
    return true;
  }
  if (x === 0 || !(control instanceof HTMLInputElement) || control.type !== 'range') return false;
  if (x > 0) control.stepUp();
  else control.stepDown();
  tell(control, 'input');
  return true;
}

// What can take the focus.
const PRESSABLE = 'button, a[href], input, select, textarea, summary';
const FOCUSABLE = `${PRESSABLE}, [tabindex]`;
const OUT_OF_REACH = ':disabled, [inert] *, [data-radix-focus-guard]';

/** The newest modal dialog, or else the page. */
export function reach(): HTMLElement {
  return [...document.querySelectorAll<HTMLElement>('[aria-modal="true"]')].at(-1) ?? document.body;
}

export function focused(): HTMLElement {
  return document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
}

function isShown(element: HTMLElement): boolean {
  const folded = element.closest('details:not([open])');
  if (folded && element.closest('summary')?.parentElement !== folded) return false;
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility !== 'hidden';
}

/** In the page's order. */
export function tabStopsIn(area: Element): HTMLElement[] {
  return [...area.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.tabIndex >= 0 && !element.matches(OUT_OF_REACH) && isShown(element),
  );
}

/** A page that scrolls is a control only while it holds none. */
export function controlsIn(area: Element): HTMLElement[] {
  return tabStopsIn(area).filter((element, index, all) => !element.contains(all[index + 1] ?? null));
}

/** Rather than something that only holds controls, such as a dialog or the screen. */
export function isControl(element: HTMLElement): boolean {
  if (element.matches(OUT_OF_REACH) || !isShown(element)) return false;
  return element.matches(PRESSABLE) || (element.tabIndex >= 0 && tabStopsIn(element).length === 0);
}

export function focusOn(control: HTMLElement): void {
  const options = { preventScroll: true, focusVisible: true };
  control.focus(options);
  // Only what the player could scroll: a clipped screen must stay where it is.
  if (scrollerOf(control.parentElement)) (control.closest('label') ?? control).scrollIntoView({ block: 'nearest' });
}

export function scrolls(element: Element): boolean {
  const isLarger = element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
  return isLarger && /auto|scroll/.test(getComputedStyle(element).overflow);
}

/** The element itself, or the nearest around it, that has more than it shows. */
export function scrollerOf(element: HTMLElement | null): HTMLElement | null {
  return !element || scrolls(element) ? element : scrollerOf(element.parentElement);
}

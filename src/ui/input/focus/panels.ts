// An element with `data-panel` is one stop for Tab and for a gamepad's shoulders.
import { controlsIn, focused, focusOn, reach, tabStopsIn } from './controls';

const PANEL = '[data-panel]';
/** Where the focus starts, best first. */
const STARTS = ['[data-first]', '[data-variant="go"]', ':checked, [aria-pressed="true"], [aria-current]'];

const lastIn = new WeakMap<Element, Element>();

function remember(target: EventTarget | null): void {
  if (!(target instanceof Element)) return;
  const panel = panelOf(target);
  if (panel && panel !== target) lastIn.set(panel, target);
}
remember(document.activeElement);
document.addEventListener('focusin', ({ target }) => remember(target));

export const panelOf = (element: Element) => element.closest<HTMLElement>(PANEL);

/** The control that takes the focus when it comes to this part of the page. */
export function entryOf(area: Element): HTMLElement | undefined {
  const all = controlsIn(area);
  // A panel inside a panel is a stop of its own.
  const own = area.matches(PANEL) ? all.filter((control) => panelOf(control) === area) : all;
  const start = STARTS.map((selector) => own.find((control) => control.matches(selector))).find(Boolean);
  return own.find((control) => control === lastIn.get(area)) ?? start ?? own[0] ?? all[0];
}

const follows = (element: Element, from: Element) =>
  Boolean(from.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);

function stopAfter(stops: HTMLElement[], from: HTMLElement, way: 1 | -1): HTMLElement | undefined {
  return way > 0 ? stops.find((stop) => follows(stop, from)) : stops.findLast((stop) => follows(from, stop));
}

const enter = (stop: HTMLElement) => focusOn((stop.matches(PANEL) && entryOf(stop)) || stop);

/** Says whether it moved the focus. Away from panels, Tab is left to the browser. */
export function tab(way: 1 | -1): boolean {
  const [area, from] = [reach(), focused()];
  const home = from.matches(PANEL) && from.tabIndex < 0 && way > 0 ? null : panelOf(from);
  const stops = [...new Set(tabStopsIn(area).map((stop) => panelOf(stop) ?? stop))];
  const next =
    home !== from && from.matches(PANEL) && stops.includes(from) ? from : stopAfter(stops, home ?? from, way);
  if (!home && !next?.matches(PANEL)) return false;
  const stop = next ?? (area === document.body ? undefined : stops.at(way > 0 ? 0 : -1));
  if (stop) enter(stop);
  else standAtEdge(way);
  return stop !== undefined;
}

/** From here, the browser's own Tab leaves the page. */
function standAtEdge(way: 1 | -1): void {
  const edge = document.createElement('span');
  edge.tabIndex = -1;
  document.body[way > 0 ? 'append' : 'prepend'](edge);
  edge.focus({ preventScroll: true });
  setTimeout(() => edge.remove());
}

/** Goes round the panels in the page's order. */
export function shiftPanel(way: 1 | -1): void {
  const from = focused();
  const panels = [...new Set(controlsIn(reach()).flatMap((control) => panelOf(control) ?? []))];
  const home = panels.findIndex((panel) => panel === panelOf(from));
  const next = home < 0 ? stopAfter(panels, from, way) : panels.at((home + way) % panels.length);
  const stop = next ?? panels.at(way > 0 ? 0 : -1);
  if (stop) enter(stop);
}

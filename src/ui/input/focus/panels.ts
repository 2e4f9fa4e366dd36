// An element with `data-panel` is one stop for Tab and for a gamepad's shoulders.
import { controlsIn, focused, focusOn, reach, tabStopsIn } from './controls';
import { KEEPS_ARROWS } from './fields';

const PANEL = '[data-panel]';
/** What the shoulders go between where no panel is marked. */
const PART = 'section, nav, header, footer, fieldset, [role="group"], [role="radiogroup"], [role="dialog"], main';
/** Where the focus starts, best first. */
const STARTS = [
  '[data-first] [data-variant="go"]',
  '[data-first], [data-first] *',
  '[data-variant="go"]',
  ':checked, [aria-pressed="true"]',
  '[aria-current]',
];

export const panelOf = (element: Element) => element.closest<HTMLElement>(PANEL);

const lastIn = new WeakMap<Element, Element>();

function remember(target: EventTarget | null): void {
  if (!(target instanceof Element)) return;
  for (const area of [panelOf(target), target.closest(PART)]) if (area && area !== target) lastIn.set(area, target);
}
remember(document.activeElement);
document.addEventListener('focusin', ({ target }) => remember(target));

/** The control that takes the focus when it comes to this part of the page. */
export function entryOf(area: Element, selector = PANEL): HTMLElement | undefined {
  const all = controlsIn(area);
  // A panel inside a panel is a stop of its own.
  const own = area.matches(selector) ? all.filter((control) => control.closest(selector) === area) : all;
  const start = STARTS.map((mark) => own.find((control) => control.matches(mark))).find(Boolean);
  const last = area.matches(selector) ? lastIn.get(area) : undefined;
  return own.find((control) => control === last) ?? start ?? own[0] ?? all[0];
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
  const inner = from.matches(KEEPS_ARROWS) && stopBeside(from, way);
  if (inner) {
    focusOn(inner);
    return true;
  }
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

/** The arrows cannot leave a list or a group of radio buttons, so from there Tab goes on inside the panel. */
function stopBeside(from: HTMLElement, way: 1 | -1): HTMLElement | undefined {
  const panel = panelOf(from);
  const stops = panel ? controlsIn(panel).filter((stop) => !stop.matches('[type="radio"]:not(:checked)')) : [];
  return stopAfter(stops, from, way);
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
  const [from, controls] = [focused(), controlsIn(reach())];
  const selector = controls.some(panelOf) ? PANEL : PART;
  const panels = [...new Set(controls.flatMap((control) => control.closest<HTMLElement>(selector) ?? []))];
  const home = panels.findIndex((panel) => panel === from.closest(selector));
  const next =
    (home < 0 ? stopAfter(panels, from, way) : panels.at((home + way) % panels.length)) ?? panels.at(way > 0 ? 0 : -1);
  if (next) focusOn(entryOf(next, selector) ?? next);
}

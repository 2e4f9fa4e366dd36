import type { Box } from '../render/geometry';

let leavesOutZoom: boolean | undefined;

/** Where an element lies, in the same pixels as the pointer. Use it in place of `getBoundingClientRect`. */
export function windowBoxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  leavesOutZoom ??= measuresUnzoomed();
  const zoom = leavesOutZoom ? zoomOf(element) : 1;
  return { x: x * zoom, y: y * zoom, width: width * zoom, height: height * zoom };
}

/** Older Safaris have no `currentCSSZoom`. */
export function zoomOf(element: Element | null): number {
  return element ? (Number(getComputedStyle(element).zoom) || 1) * zoomOf(element.parentElement) : 1;
}

/** Before late 2025, Safari divided every rectangle by its element's CSS `zoom`. */
function measuresUnzoomed(): boolean {
  const sample = document.body.appendChild(document.createElement('div'));
  sample.style.cssText = 'position: fixed; width: 100px; zoom: 2';
  const { width } = sample.getBoundingClientRect();
  sample.remove();
  return width < 150;
}

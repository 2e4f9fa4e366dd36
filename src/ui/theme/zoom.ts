// One zoom for the whole interface, from the size of the window and the player's text size.
import type { Settings } from '../../store/settings/settings';
import type { Size } from '../render/geometry';
import { breakpointsAt, PHONE, TABLET_WIDTH } from './breakpoints';

type TextSize = Settings['textSize'];

/**
 * `open` is the zoom where the full layout still fits, and `folded` where it does not: that is a sixth more, because
 * the folded layout sets 14 px text at 12. `squeeze` is how far a phone's window may be zoomed.
 */
const ZOOMS = {
  normal: { open: 1, folded: 1, squeeze: 1 },
  large: { open: 1.15, folded: 1.34, squeeze: 1.07 },
  largest: { open: 1.3, folded: 1.52, squeeze: 1.14 },
};
const LEAST_OPEN_HEIGHT = 650;
const PHONE_WINDOW = { width: 844, height: 390 };
const LARGE_MONITOR = { width: 2200, height: 1200, zoom: 1.5 };
const BODY_TEXT_PX = 15;

export interface Scale {
  zoom: number;
  /** Pixels to add to the text of dialogs and tooltips, where the window is too small for all the zoom wanted. */
  boost: number;
}

export function scaleFor({ width, height }: Size, textSize: TextSize): Scale {
  const { open, folded, squeeze } = ZOOMS[textSize];
  const base = width >= LARGE_MONITOR.width && height >= LARGE_MONITOR.height ? LARGE_MONITOR.zoom : 1;
  const wasFolded = width <= TABLET_WIDTH || height <= PHONE.height;
  const mustFold = width / (base * open) <= TABLET_WIDTH || height / (base * open) < LEAST_OPEN_HEIGHT;
  const wanted = base * (mustFold && !wasFolded ? folded : open);
  const most = squeeze * Math.min(width / PHONE_WINDOW.width, height / PHONE_WINDOW.height);
  // In steps, so that dragging a window's edge does not repaint every sprite at each pixel.
  const zoom = Math.max(1, Math.round(Math.min(wanted, most) * 100) / 100);
  return { zoom, boost: Math.max(0, Math.floor(BODY_TEXT_PX * (open / zoom - 1))) };
}

let published = 1;
const listeners = new Set<() => void>();

/** Window pixels to one pixel of a style sheet. */
export function interfaceZoom(): number {
  return published;
}

export function onZoomChange(listener: () => void): void {
  listeners.add(listener);
}

export function publishZoom(textSize: TextSize): void {
  const page = document.documentElement;
  const { zoom, boost } = scaleFor({ width: innerWidth, height: innerHeight }, textSize);
  const breakpoints = breakpointsAt({ width: innerWidth / zoom, height: innerHeight / zoom });
  page.dataset.window = Object.keys(breakpoints)
    .filter((name) => breakpoints[name])
    .join(' ');
  page.style.setProperty('--zoom', String(zoom));
  page.style.setProperty('--wanted-boost', `${boost}px`);
  if (zoom === published) return;
  published = zoom;
  for (const listener of listeners) listener();
}

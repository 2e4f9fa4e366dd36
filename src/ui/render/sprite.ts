import { onZoomChange } from '../theme/zoom';
import type { Box } from './geometry';
import type { Pen } from './pen/shapes';

/** Beyond this, more pixels cost frames and nobody sees them. */
const MOST_PIXEL_RATIO = 2;
const MOST_NAMED_SPRITES = 500;

/** A drawing made once and copied after. */
export interface Sprite extends Box {
  canvas: HTMLCanvasElement;
}

const named = new Map<string, Sprite>();
let owned = new WeakMap<object, Sprite>();
const resetListeners = new Set<() => void>();

/**
 * The one cache. A string key must name all that the drawing depends on, and those unused for longest are let go.
 * A large sprite takes an object as its key, and lasts as long as that does.
 */
export function cachedSprite(key: string | object, make: () => Sprite): Sprite {
  if (typeof key !== 'string') {
    const sprite = owned.get(key) ?? make();
    owned.set(key, sprite);
    return sprite;
  }
  const sprite = named.get(key) ?? make();
  named.delete(key);
  named.set(key, sprite);
  if (named.size > MOST_NAMED_SPRITES) named.delete(named.keys().next().value ?? key);
  return sprite;
}

/** Calls back when every canvas must be sized and painted afresh. Returns a function that stops it. */
export function onCanvasReset(listener: () => void): () => void {
  resetListeners.add(listener);
  return () => resetListeners.delete(listener);
}

export function resetCanvases(): void {
  named.clear();
  owned = new WeakMap();
  for (const listener of resetListeners) listener();
}

function watchPixelRatio(): void {
  const onChange = () => {
    watchPixelRatio();
    resetCanvases();
  };
  matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
}

watchPixelRatio();
onZoomChange(resetCanvases);
// A canvas comes back blank after the browser has lost its context. The event does not bubble.
document.addEventListener('contextrestored', resetCanvases, { capture: true });

export function pixelRatio(): number {
  return Math.min(window.devicePixelRatio, MOST_PIXEL_RATIO);
}

/** Keeps what `paint` draws within `box`. The box grows to whole pixels, so that a copy at that density is exact. */
export function makeSprite(box: Box, pixelsPerUnit: number, paint: (pen: Pen) => void): Sprite {
  const [left, top] = [Math.floor(box.x * pixelsPerUnit), Math.floor(box.y * pixelsPerUnit)];
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil((box.x + box.width) * pixelsPerUnit) - left);
  canvas.height = Math.max(1, Math.ceil((box.y + box.height) * pixelsPerUnit) - top);
  // It is not in the page, so the document never hears of it.
  canvas.addEventListener('contextrestored', resetCanvases);
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, -left, -top);
    paint(pen);
  }
  const [width, height] = [canvas.width / pixelsPerUnit, canvas.height / pixelsPerUnit];
  return { canvas, x: left / pixelsPerUnit, y: top / pixelsPerUnit, width, height };
}

export function drawSprite(pen: Pen, { canvas, x, y, width, height }: Sprite): void {
  pen.drawImage(canvas, x, y, width, height);
}

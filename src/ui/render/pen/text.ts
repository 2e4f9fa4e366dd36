// Words are set once and copied after: naming a font on a canvas in the page makes the browser restyle that page.
import { interfaceZoom } from '../../theme/zoom';
import type { Point, Size } from '../geometry';
import { INK, type Pen, rectangle } from './shapes';
import { cachedSprite, makeSprite, pixelRatio, type Sprite } from '../sprite';

export const TAG = { textSize: 12, height: 20, padding: 7, fill: '#070d19ee' };
const MARGIN = 10;

let fontHasSettled = false;

/** A canvas never asks for a font by itself. No text is drawn until this settles; if it fails, the fallback serves. */
export async function loadCanvasFont(): Promise<void> {
  // A test's document has no fonts.
  await Promise.allSettled([document.fonts?.load(fontOf(TAG.textSize))]);
  fontHasSettled = true;
}

/** At a point in the window, and zoomed as the interface is. Centred, and outlined so that it reads over anything. */
export function label(pen: Pen, words: string, at: Point, colour: string, size: number): void {
  write(pen, { kind: 'label', words, colour, size }, at);
}

/** As `label`, but in a small frame. */
export function tag(pen: Pen, words: string, at: Point, colour: string): void {
  write(pen, { kind: 'tag', words, colour, size: TAG.textSize }, at);
}

export function hasFont(): boolean {
  return fontHasSettled;
}

interface Lettering {
  kind: 'label' | 'tag';
  words: string;
  colour: string;
  size: number;
}

function write(pen: Pen, lettering: Lettering, { x, y }: Point): void {
  if (!fontHasSettled) return;
  const sprite = cachedSprite(Object.values(lettering).join(' '), () => typeset(lettering));
  pen.drawImage(sprite.canvas, Math.round(x) + sprite.x, Math.round(y) + sprite.y, sprite.width, sprite.height);
}

function typeset({ kind, words, colour, size }: Lettering): Sprite {
  const zoom = interfaceZoom();
  const [width, height] = [widthOf(words, size) + MARGIN * 2 * zoom, (size + MARGIN * 2) * zoom];
  return makeSprite({ x: -width / 2, y: -height / 2, width, height }, pixelRatio(), (pen) => {
    pen.scale(zoom, zoom);
    pen.font = fontOf(size);
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    if (kind === 'tag') frame(pen, words, colour);
    else outline(pen, words);
    pen.fillStyle = colour;
    pen.fillText(words, 0, 1);
  });
}

let ruler: Pen | null = null;

/** In window pixels, as `label` draws them. */
export function widthOf(words: string, size: number): number {
  return unzoomedWidthOf(words, size) * interfaceZoom();
}

/** In window pixels, as `tag` draws it. */
export function sizeOfTag(words: string): Size {
  const zoom = interfaceZoom();
  return { width: widthOf(words, TAG.textSize) + TAG.padding * 2 * zoom, height: TAG.height * zoom };
}

function unzoomedWidthOf(words: string, size: number): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return 0;
  ruler.font = fontOf(size);
  return ruler.measureText(words).width;
}

function frame(pen: Pen, words: string, stroke: string): void {
  const width = unzoomedWidthOf(words, TAG.textSize) + TAG.padding * 2;
  rectangle(pen, { x: -width / 2, y: -TAG.height / 2, width, height: TAG.height }, { fill: TAG.fill, stroke }, 4);
}

function outline(pen: Pen, words: string): void {
  pen.strokeStyle = INK;
  pen.lineWidth = 4;
  pen.lineJoin = 'round';
  pen.strokeText(words, 0, 1);
}

export function fontOf(size: number): string {
  return `700 ${size}px 'Chakra Petch', sans-serif`;
}

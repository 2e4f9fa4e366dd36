import type { Point } from './geometry';
import { INK, type Pen, rectangle } from './shapes';

const TAG = { textSize: 12, height: 20, padding: 7, fill: '#070d19ee' };

let fontHasSettled = false;

/** A canvas never asks for a font by itself. No text is drawn until this settles; if it fails, the fallback serves. */
export async function loadCanvasFont(): Promise<void> {
  // A test's document has no fonts.
  await Promise.allSettled([document.fonts?.load(fontOf(TAG.textSize))]);
  fontHasSettled = true;
}

/** Centred, and outlined so that it reads over anything. */
export function label(pen: Pen, words: string, { x, y }: Point, colour: string, size: number): void {
  if (!fontHasSettled) return;
  setType(pen, colour, size);
  pen.strokeStyle = INK;
  pen.lineWidth = 4;
  pen.lineJoin = 'round';
  pen.strokeText(words, x, y);
  pen.fillText(words, x, y);
}

/** A few words in a small frame. */
export function tag(pen: Pen, words: string, { x, y }: Point, colour: string): void {
  if (!fontHasSettled) return;
  setType(pen, colour, TAG.textSize);
  const width = pen.measureText(words).width + TAG.padding * 2;
  const frame = { x: x - width / 2, y: y - TAG.height / 2, width, height: TAG.height };
  rectangle(pen, frame, { fill: TAG.fill, stroke: colour }, 4);
  pen.fillStyle = colour;
  pen.fillText(words, x, y + 1);
}

function setType(pen: Pen, colour: string, size: number): void {
  pen.font = fontOf(size);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = colour;
}

function fontOf(size: number): string {
  return `700 ${size}px 'Chakra Petch', sans-serif`;
}

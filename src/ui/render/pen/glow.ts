import type { Point } from '../geometry';
import { disc, faded, type Pen } from './shapes';
import { cachedSprite, makeSprite, type Sprite } from '../sprite';

const SPRITE_RADIUS_PIXELS = 64;

/** Adds soft light, `stretch` times as wide as tall. It copies a sprite, because `shadowBlur` is slow. */
export function glow(pen: Pen, { x, y }: Point, radius: number, colour: string, strength = 1, stretch = 1): void {
  const { globalAlpha, globalCompositeOperation, imageSmoothingEnabled } = pen;
  // Smoothing is most of the cost, and shows only when the sprite is enlarged.
  pen.imageSmoothingEnabled = radius > SPRITE_RADIUS_PIXELS;
  pen.globalCompositeOperation = 'lighter';
  pen.globalAlpha *= Math.min(1, Math.max(0, strength));
  const { canvas } = cachedSprite(`glow ${colour}`, () => makeGlow(colour));
  pen.drawImage(canvas, x - radius * stretch, y - radius, radius * stretch * 2, radius * 2);
  pen.globalAlpha = globalAlpha;
  pen.globalCompositeOperation = globalCompositeOperation;
  pen.imageSmoothingEnabled = imageSmoothingEnabled;
}

function makeGlow(colour: string): Sprite {
  return makeSprite({ x: -1, y: -1, width: 2, height: 2 }, SPRITE_RADIUS_PIXELS, (pen) => {
    const fill = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    fill.addColorStop(0, colour);
    fill.addColorStop(0.35, faded(colour, 0.4));
    fill.addColorStop(0.7, faded(colour, 0.1));
    fill.addColorStop(1, faded(colour, 0));
    disc(pen, { x: 0, y: 0 }, 1, { fill });
  });
}

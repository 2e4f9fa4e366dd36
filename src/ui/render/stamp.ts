// Small drawings that recur in every frame. Without a GPU, a copy costs a fraction of its curves and outlines.
import type { Box } from './geometry';
import { type Pen, shape, type Style } from './pen/shapes';
import { cachedSprite, drawSprite, makeSprite } from './sprite';

/** Finer than the screen, so that a turned copy stays sharp. */
const OVERSAMPLING = 1.5;

/** Draws what `paint` would within `box`. The key must name all that the drawing depends on. */
export function stamp(pen: Pen, key: string, box: Box, paint: (pen: Pen) => void): void {
  const { a, b } = pen.getTransform();
  const isUpright = b === 0;
  const density = isUpright ? Math.abs(a) : Math.ceil(Math.hypot(a, b) * OVERSAMPLING * 2) / 2;
  const sprite = cachedSprite(`${key} ${density}`, () => makeSprite(box, density, paint));
  // Upright, it is copied pixel for pixel, which is several times as quick.
  const wasSmoothing = pen.imageSmoothingEnabled;
  pen.imageSmoothingEnabled = !isUpright;
  drawSprite(pen, sprite);
  pen.imageSmoothingEnabled = wasSmoothing;
}

/** `shape`, for plain colours. */
export function stampShape(
  pen: Pen,
  outline: string,
  box: Box,
  style: Style & { fill?: string; stroke?: string },
): void {
  stamp(pen, `${outline} ${style.fill} ${style.stroke} ${style.lineWidth}`, box, (own) => shape(own, outline, style));
}

/** A box that reaches this far each way from the origin. */
export function within(reach: number): Box {
  return { x: -reach, y: -reach, width: reach * 2, height: reach * 2 };
}

import type { Box } from './geometry';
import type { Pen } from './pen/shapes';
import { cachedSprite, drawSprite, makeSprite } from './sprite';

/** The idle poses of one figure, as sprites that are let go together when it turns, changes or leaves. */
export class Flipbook {
  #name = '';
  #keys = new Map<number, object>();

  /** Like `stamp`, for an upright pen. `name` must name all that the drawing depends on besides its `pose`. */
  stamp(pen: Pen, name: string, pose: number, box: Box, paint: (pen: Pen) => void): void {
    const density = Math.abs(pen.getTransform().a);
    if (this.#name !== `${name} ${density}`) this.#keys.clear();
    this.#name = `${name} ${density}`;
    const key = this.#keys.get(pose) ?? {};
    this.#keys.set(pose, key);
    const sprite = cachedSprite(key, () => makeSprite(box, density, paint));
    pen.save();
    pen.imageSmoothingEnabled = false;
    drawSprite(pen, sprite);
    pen.restore();
  }
}

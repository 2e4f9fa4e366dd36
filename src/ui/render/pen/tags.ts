import type { Box, Point } from '../geometry';
import { faded, type Pen, segment } from './shapes';
import { tag, tagSize } from './text';

/** Rows to try, counted down from where a tag would like to be. */
const ROWS = [0, -1, -2, 1, -3, 2, -4, 3];

export interface Tag extends Point {
  words: string;
  colour: string;
}

/** In window pixels. Earlier tags keep their places; a later one steps aside, on a leader line. */
export function paintTags(pen: Pen, tags: readonly Tag[]): void {
  const placed: (Box & { wanted: Tag })[] = [];
  for (const wanted of withoutRepeats(tags)) {
    const size = tagSize(wanted.words);
    const x = Math.max(size.width / 2, Math.min(wanted.x, window.innerWidth - size.width / 2));
    const isFree = (y: number) =>
      placed.every(
        (other) => Math.abs(other.x - x) * 2 >= other.width + size.width || Math.abs(other.y - y) >= size.height - 1,
      );
    const y = ROWS.map((row) => wanted.y + row * size.height).find(isFree);
    if (y === undefined) continue;
    placed.push({ x, y, ...size, wanted });
    if (y !== wanted.y)
      segment(pen, { x, y }, { x: wanted.x, y: wanted.y + size.height / 2 }, faded(wanted.colour, 0.8), 1);
  }
  for (const place of placed) tag(pen, place.wanted.words, place, place.wanted.colour);
}

/** The same words in the same place become one tag, with a count. */
function withoutRepeats(tags: readonly Tag[]): Tag[] {
  return tags.flatMap((wanted, index) => {
    const isTwin = ({ words, x, y }: Tag) => words === wanted.words && x === wanted.x && y === wanted.y;
    const count = tags.filter(isTwin).length;
    if (count === 1) return wanted;
    return tags.findIndex(isTwin) === index ? { ...wanted, words: `${wanted.words} ×${count}` } : [];
  });
}

// Compares pictures patch by patch. Antialiasing moves light about inside a patch and leaves its mean colour alone,
// while one missing figure changes it. So no patch may differ, and no share of the picture is let off.
import jpeg from 'jpeg-js';

/** In pixels: about the size of a crew member. Patches overlap, so that nothing hides on a seam. */
const PATCH = 12;
const STRIDE = 4;
/** Of 255, in any channel. A black and white edge that moves by a whole pixel stays just inside it. */
const TOLERANCE = 22;

export const decode = (file: Buffer) => jpeg.decode(file, { useTArray: true });
type Picture = ReturnType<typeof decode>;

/** The top left corner of each patch whose mean colour differs. */
export function changedPatches(expected: Picture, actual: Picture) {
  const { width, height, data } = expected;
  if (actual.width !== width || actual.height !== height) throw new Error('The pictures differ in size.');
  const changed: { x: number; y: number }[] = [];
  for (let y = 0; y + PATCH <= height; y += STRIDE) {
    for (let x = 0; x + PATCH <= width; x += STRIDE) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y; row < y + PATCH; row++) {
        for (let at = (row * width + x) * 4, end = at + PATCH * 4; at < end; at += 4) {
          red += data[at] - actual.data[at];
          green += data[at + 1] - actual.data[at + 1];
          blue += data[at + 2] - actual.data[at + 2];
        }
      }
      if (Math.max(Math.abs(red), Math.abs(green), Math.abs(blue)) > TOLERANCE * PATCH ** 2) changed.push({ x, y });
    }
  }
  return changed;
}

/** The picture, dimmed, with the changed patches in red. */
export function drawDiff(actual: Picture, changed: ReturnType<typeof changedPatches>): Buffer {
  const data = actual.data.map((value) => value / 2);
  for (const { x, y } of changed) {
    for (let row = y; row < y + PATCH; row++) {
      for (let column = x; column < x + PATCH; column++) data[(row * actual.width + column) * 4] = 255;
    }
  }
  return jpeg.encode({ ...actual, data }, 80).data;
}

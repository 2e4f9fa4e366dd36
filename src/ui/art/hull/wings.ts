import { range } from '../../../kernel/lists';
import type { HullLook } from '../../../sims/ship/schema';
import type { Box, Corner } from '../../render/geometry';

/** The lower of a pair. Its roots lie on the centre line, under the body. */
export interface Wing {
  plates: Corner[][];
  pods: Box[];
  stripes: Corner[][];
  /** The tip of its gun. */
  muzzle: Corner;
}

/** Each is given the deck's length, and how far the body reaches from the centre line. */
export const WINGS: Record<HullLook['wings'], (length: number, side: number) => Wing> = {
  swept: (length, side) => ({
    plates: [
      [
        [-length * 0.3, 0],
        [-length * 0.52, side + 44],
        [-length * 0.26, side + 44],
        [length * 0.22, side - 24],
        [length * 0.22, 0],
      ],
    ],
    pods: [{ x: -length * 0.56, y: side + 36, width: length * 0.38, height: 17 }],
    stripes: [
      [
        [-length * 0.44, side + 22],
        [-length * 0.16, side + 22],
      ],
    ],
    muzzle: [-length * 0.18 + 40, side + 44],
  }),
  forward: (length, side) => ({
    plates: [
      [
        [-length * 0.42, 0],
        [-length * 0.3, side + 8],
        [length * 0.1, side + 52],
        [length * 0.4, side + 52],
        [length * 0.14, side + 8],
        [length * 0.1, 0],
      ],
    ],
    pods: [],
    stripes: [
      [
        [-length * 0.16, side + 12],
        [length * 0.11, side + 42],
        [length * 0.28, side + 42],
      ],
    ],
    muzzle: [length * 0.4 + 28, side + 48],
  }),
  nacelles: (length, side) => ({
    plates: [-0.3, 0.06].map((at) => [
      [length * at, 0],
      [length * at - 12, side + 34],
      [length * at + 14, side + 34],
      [length * at + 40, 0],
    ]),
    pods: [{ x: -length * 0.56, y: side + 20, width: length * 0.9, height: 34 }],
    stripes: [
      [
        [-length * 0.44, side + 37],
        [length * 0.2, side + 37],
      ],
    ],
    muzzle: [length * 0.34 + 26, side + 37],
  }),
  blades: (length, side) => {
    const blades = range(3).map((index) => ({ root: length * (0.26 * index - 0.3), tip: side + 66 - index * 16 }));
    return {
      plates: blades.map(({ root, tip }) => [
        [root, 0],
        [root - 8, side - 14],
        [root - 52, tip],
        [root + 40, side - 4],
        [root + 50, 0],
      ]),
      pods: [],
      stripes: blades.map(({ root, tip }) => [
        [root + 22, side - 4],
        [root - 34, tip - 13],
      ]),
      muzzle: [length * 0.22 + 70, side + 3],
    };
  },
  crescent: (length, side) => {
    const arc = (back: number, out: number): Corner[] =>
      range(13).map((step) => {
        const angle = (step / 12) * Math.PI * 0.62;
        return [length * 0.14 - Math.cos(angle) * back, Math.sin(angle) * out];
      });
    const horn: Corner = [length * 0.62, side + 22];
    return {
      plates: [[...arc(length * 0.68, side + 62), horn, ...arc(length * 0.42, side + 24).toReversed()]],
      pods: [],
      stripes: [arc(length * 0.6, side + 49)],
      muzzle: [horn[0] + 8, horn[1]],
    };
  },
  // Only a mount for the gun, which most bows hide.
  none: (length) => ({
    plates: [
      [
        [0, 0],
        [length / 2 - 30, 44],
        [length / 2 + 8, 44],
        [length / 2 + 8, 0],
      ],
    ],
    pods: [],
    stripes: [],
    muzzle: [length / 2 + 56, 36],
  }),
};

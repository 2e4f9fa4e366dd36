import { range } from '../../../kernel/lists';
import type { HullLook } from '../../../sims/ship/schema';
import type { Corner } from '../../render/geometry';

interface Nose {
  /** How steeply the body narrows toward it. */
  taper: number;
  /** One edge, from the bow forward and in to the centre line, for a bow `half` as wide as that either side. */
  edge(half: number): Corner[];
}

export const NOSES: Record<HullLook['nose'], Nose> = {
  wedge: {
    taper: 0.45,
    edge: (half) => [
      [30, half * 0.72],
      [88, 11],
    ],
  },
  needle: {
    taper: 1.1,
    edge: (half) => [
      [20, half * 0.55],
      [50, 15],
      [112, 8],
      [146, 1],
    ],
  },
  blunt: {
    taper: 0.25,
    edge: (half) => range(8).map((step) => [54 * Math.sin((step + 1) / 5.4), half * Math.cos((step + 1) / 5.4)]),
  },
  fork: {
    taper: 0.55,
    edge: (half) => [
      [52, half + 2],
      [112, half * 0.5 + 10],
      [104, half * 0.4 + 6],
      [56, half * 0.4 + 6],
      [44, 10],
    ],
  },
  ram: {
    taper: 1.4,
    edge: (half) => [
      [10, half * 0.65],
      [30, half * 0.65],
      [20, half + 36],
      [52, half + 42],
      [78, half * 0.6],
      [82, 6],
    ],
  },
};

import { group, light, type Part, placed, repeat, flat, rounded, slab, wire } from './parts';
import { CYAN, dial, GREEN, IRON, missile, OLIVE, rivets, STEEL, stripes, UP } from './pieces';

const cell = [
  slab(IRON, -6, -55, 12, 9),
  slab(STEEL, -14, -48, 28, 48, 6),
  slab(GREEN, -8, -39, 16, 30, 4),
  light(GREEN, 0, -24, 24),
];
const plate = [
  slab(STEEL, -19, -46, 38, 46),
  rivets(-13, -40, 2, 26),
  rivets(-13, -7, 2, 26),
  flat(CYAN, rounded(-18, -27, 36, 6)),
];

export type Supply = 'fuel' | 'missiles' | 'hull';

// prettier-ignore
export const SUPPLY_DRAWINGS: Record<Supply, Part> = {
  fuel: group(wire(IRON, 'M-10-54Q6-68 16-46'), placed(16, 0, 0.85, 0, cell), placed(-10, 0, 1, 0, cell), dial(4, -8, 8, -0.6)),
  missiles: group(repeat(3, (at) => placed(at * 16 - 16, -8, 0.8, UP, missile(at === 1 ? 66 : 56))), slab(OLIVE, -28, -21, 56, 21), stripes(-20, -14, 40, 7)),
  hull: group(placed(-9, 0, 1, -0.16, plate), placed(8, 0, 1, 0.08, plate)),
};

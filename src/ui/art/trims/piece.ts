import type { Random } from '../../../kernel/random';
import type { HullLook } from '../../../sims/ship/schema';
import { INK } from '../../render/pen/shapes';

export interface Piece {
  look: HullLook;
  random: Random;
  /** From the stern. */
  index: number;
}

export const EDGED = { stroke: INK, lineWidth: 2 };

// The picture of each trait, about 48 units square round its middle. They must read at the size of a room's corner.
import type { TraitLook } from '../../../sims/ship/schema';
import type { Size } from '../../render/geometry';
import { type Pen, posed } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import { paintParts, type Part, ring } from './emblems';

const UNITS = 52;

const bee = (x: number, y: number): Part[] => [
  ['steel', `M${x} ${y}l-11-9 -1 8ZM${x} ${y}l11-9 1 8Z`],
  ['light', ring(x, y + 2, 6)],
];

// prettier-ignore
const PARTS: Record<TraitLook, Part[]> = {
  pennant: [['light', 'M-14-21L23-11-14 2Z'], ['brass', 'M-19-24H-13V24H-19Z']],
  armour: [
    ['steel', 'M0-24L21-17V2Q19 17 0 24Q-19 17-21 2V-17Z'], ['iron', ring(0, -2, 11)], ['light', ring(0, -2, 6)],
    ['brass', ring(-14, -13, 2.5) + ring(14, -13, 2.5) + ring(0, 16, 2.5)],
  ],
  guns: [
    ['steel', 'M-22-16H8V-8H-22ZM-22 8H8V16H-22Z'], ['iron', 'M2-22H17L23-16V-3H2ZM2 3H23V16L17 22H2Z'],
    ['light', 'M-25-18H-18V-6H-25ZM-25 6H-18V18H-25ZM8-16H17V-9H8ZM8 9H17V16H8Z'],
  ],
  cannon: [
    ['steel', 'M-20-11L-10-21 21 4 9 17Z'], ['light', 'M-25-11L-10-25-5-20-20-6Z'], ['iron', 'M-14 24L-4 6H14L24 24Z'],
    ['brass', ring(5, 9, 7)],
  ],
  swarm: [...bee(0, -14), ...bee(-13, 11), ...bee(13, 14)],
  hangar: [
    ['steel', 'M-24 22V-8L-13-21H13L24-8V22H16V-5L9-13H-9L-16-5V22Z'], ['light', 'M0 20L-13-2-4 2 0-7 4 2 13-2Z'],
  ],
  prow: [
    ['iron', 'M6-17H24V17H6Z'], ['steel', 'M-25 0L9-22V22Z'], ['light', 'M-25 0L-11-9V9ZM13-9H24V-3H13ZM13 3H24V9H13Z'],
    ['brass', 'M0-17L6-21V21L0 17Z'],
  ],
  dish: [
    ['iron', 'M-20 24L-11 6H-3L4 24Z'], ['steel', 'M-19-13L13 17Q-5 25-17 13Q-25 2-19-13Z'], ['brass', 'M-6 1L4-9 7-6-3 4Z'],
    ['light', 'M4-17Q15-16 16-4H11Q10-11 4-12ZM4-25Q23-24 24-4H20Q19-20 4-21Z'],
  ],
  parcel: [
    ['steel', 'M4-12L25-22 22-12 25-10 20-3 22 0 6 6Z'], ['brass', 'M-23-13H11V20H-23Z'],
    ['light', 'M-9-13H-3V0H11V6H-3V20H-9V6H-23V0H-9Z'],
  ],
  blades: [
    ['steel', 'M-23-24L-11-20 14 8 8 14-20-11ZM23-24L11-20-14 8-8 14 20-11Z'], ['light', 'M3 17L17 3 21 7 7 21ZM-3 17L-17 3-21 7-7 21Z'],
    ['brass', 'M12 16L16 12 24 20 20 24ZM-12 16L-16 12-24 20-20 24Z'],
  ],
  eye: [
    ['brass', 'M-13-23H-8V23H-13ZM-2-23H3V23H-2ZM8-23H13V23H8Z'], ['steel', 'M-25 0L-15-16H15L25 0 15 16H-15Z'], ['iron', ring(0, 0, 12)],
    ['light', ring(0, 0, 7)],
  ],
  vase: [
    ['steel', 'M-11-24H11L6-15Q21-6 17 7L8 20 12 24H-12L-8 20-17 7Q-21-6-6-15Z'], ['light', 'M-18-2H18L17 7H-17Z'],
    ['iron', 'M3-14L-3-5 3 1-3 14 7 1 1-5Z'],
  ],
  burst: [
    ['light', 'M-25-3H0V3H-25ZM-21-20L0-11-2-6-23-15ZM-21 20L0 11-2 6-23 15Z'], ['steel', 'M20-24Q-20 0 20 24Q4 0 20-24Z'],
    ['brass', ring(18, 0, 5)],
  ],
};

export function paintTrait(pen: Pen, { width, height }: Size, look: TraitLook): void {
  posed(pen, { x: width / 2, y: height / 2, scale: Math.min(width, height) / UNITS }, () =>
    paintParts(pen, PARTS[look], PALETTE.theirs, UNITS / 2),
  );
}

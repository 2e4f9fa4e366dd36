// What the prologue can leave behind for a voyage.
import { MOST } from './limits';

export const CAPTIVES = [
  { id: 'tall_edgtheow', name: 'Edgtheow' },
  { id: 'waylaid_julius', name: 'Julius' },
  { id: 'luke', name: 'Luke' },
];

export const PROLOGUE_FLAGS = [
  'played',
  ...CAPTIVES.flatMap(({ id }) => ['recruited', 'ransomed', 'released'].map((fate) => `${id}_${fate}`)),
];

export const MOST_SUPPORT = 100;
const SUPPORT_FOR = { hullPoint: 10, missile: 12 };

export interface Outfit {
  hull: number;
  missiles: number;
}

/** A grateful province plates the hull and fills the racks. */
export function withSupport<Ship extends Outfit>(ship: Ship, support: number): Ship {
  return {
    ...ship,
    hull: Math.min(MOST.hull, ship.hull + Math.floor(support / SUPPORT_FOR.hullPoint)),
    missiles: Math.min(MOST.missiles, ship.missiles + Math.floor(support / SUPPORT_FOR.missile)),
  };
}

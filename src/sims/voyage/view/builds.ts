// How far a ship is built for each way of fighting.
import { sumOf } from '../../../kernel/lists';
import type { AugmentSpec, Build, ShipSpec, WeaponClass } from '../../ship/schema';

type Armed = Pick<ShipSpec, 'weapons' | 'drones' | 'systems'>;

/** A boarding party counts as this many bars of weapons. */
const BOARDING_BARS = 3;

const ofClass =
  (wanted: WeaponClass) =>
  ({ weapons }: Armed) =>
    sumOf(weapons, (weapon) => (weapon.class === wanted ? weapon.draw : 0));

const BARS_FOR: Record<Build, (ship: Armed) => number> = {
  missiles: ofClass('missile'),
  beams: ofClass('beam'),
  ions: ofClass('ion'),
  lasers: ofClass('laser'),
  drones: ({ drones }) => sumOf(drones, ({ role, draw }) => (role === 'attack' ? draw : 0)),
  boarding: ({ systems }) => (systems.some(({ id }) => id === 'teleporter') ? BOARDING_BARS : 0),
};

export function barsBuiltFor(build: Build, ship: Armed): number {
  return BARS_FOR[build](ship);
}

/** The bars of the ship's attack that the augment is for. Null if it suits any ship. */
export function barsSuited({ suits = [] }: AugmentSpec, ship: Armed): number | null {
  return suits.length > 0 ? sumOf(suits, (build) => barsBuiltFor(build, ship)) : null;
}

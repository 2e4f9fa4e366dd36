// Where weapons and drones are, and how they look.
import { itemAt } from '../../../../kernel/lists';
import { findRoom } from '../../../../sims/ship/state/deck';
import type { ShotClass, Side, WeaponClass } from '../../../../sims/ship/schema';
import { isOffensive, leavesShip } from '../../../../sims/ship/view/preview';
import type { ShipSummary } from '../../../../sims/ship/view/summary';
import { centreOf, type Point, pointToward } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { INK, meter, type Pen, posed } from '../../../render/pen/shapes';
import { stampShape } from '../../../render/stamp';
import { PALETTE } from '../../../theme/palette';
import { SIDE_COLOURS } from '../../../theme/ship-colours';
import { type Placement, type Placements, deckToWindow, hullToWindow, OPPONENTS, shieldInWindow } from './placement';

/** Each ends at its muzzle. */
const GUNS: Record<WeaponClass, string> = {
  laser: 'M-46-7H-20L-16-5H0V-1.5H-16V1.5H0V5H-16L-20 7H-46Z',
  ion: 'M-46-7H-20V-3H-14V-8H-10V-3H-6V-6H-2V6H-6V3H-10V8H-14V3H-20V7H-46Z',
  flak: 'M-46-7H-20V-4L0-9V9L-20 4V7H-46Z',
  missile: 'M-46-9H-8V-6L0-4-8-2V2L0 4-8 6V9H-46Z',
  bomb: 'M-46-7H-18A10 10 0 1 1-18 7H-46Z',
  beam: 'M-46-7H-20L2-7-14-2V2L2 7H-46Z',
};
const GUN_BOX = { x: -48, y: -12, width: 54, height: 24 };
const GUN_METER = { x: -42, y: -2, width: 19, height: 4 };
/** In shield radii, and radians a step. */
const ORBITS = { attack: { size: 1.04, speed: 0.006 }, defence: { size: 0.9, speed: -0.009 } };
const CLASS_COLOURS: Partial<Record<ShotClass, string>> = {
  ion: PALETTE.ion,
  flak: '#ffe0a3',
  missile: PALETTE.warn,
  bomb: '#ff9ecb',
};

/** Lasers and beams take the colour of the side that fires them. */
export function shotColour(shotClass: ShotClass, shooter: Side): string {
  return CLASS_COLOURS[shotClass] ?? SIDE_COLOURS[shooter];
}

/** In hull units: the wings, then the shoulders. The two sides begin on opposite wings, so that their shots do not overlap. */
function muzzleOf({ hull, facing }: Placement, slot: number): Point {
  const edge = slot % 2 === 0 ? -facing : facing;
  const [x, y] = hull.wing.muzzle;
  if (slot < 2) return { x, y: y * edge };
  const along = hull.bow.x - (Math.abs(x - hull.bow.x) < 70 ? 110 : 10);
  const across = hull.outline
    .filter(([cornerX]) => Math.abs(cornerX - along + 30) <= 10)
    .map(([, cornerY]) => cornerY * edge);
  return { x: along, y: (Math.max(0, ...across) + 2) * edge };
}

export function muzzleInWindow(placement: Placement, slot: number): Point {
  return hullToWindow(placement, muzzleOf(placement, slot));
}

/** In hull units, with their meters empty. */
export function paintGuns(pen: Pen, placement: Placement, weapons: readonly { class: WeaponClass }[]): void {
  weapons.forEach((weapon, slot) =>
    posed(pen, muzzleOf(placement, slot), () => {
      stampShape(pen, GUNS[weapon.class], GUN_BOX, { fill: placement.hull.look.metal[0], stroke: INK, lineWidth: 1.5 });
      meter(pen, GUN_METER, 0, INK);
    }),
  );
}

/** Over the guns: each one's meter fills, and its muzzle glows, as it charges. */
export function paintCharges(pen: Pen, placement: Placement, { weapons }: ShipSummary, steps: number): void {
  weapons.forEach(({ class: weaponClass, charge }, slot) => {
    if (!charge) return;
    const [muzzle, colour] = [muzzleOf(placement, slot), shotColour(weaponClass, placement.side)];
    pen.fillStyle = colour;
    pen.fillRect(muzzle.x + GUN_METER.x, muzzle.y + GUN_METER.y, GUN_METER.width * charge, GUN_METER.height);
    if (charge > 0.5)
      glow(pen, muzzle, charge * 17 + (charge === 1 ? 3 * Math.sin(steps * 0.15) : 0), colour, charge * 2 - 1);
  });
}

/** In window pixels, at this age of the game. */
export function dronePlace(placements: Placements, ship: ShipSummary, slot: number, steps: number): Point {
  const { role, room: roomId } = itemAt(ship.drones, slot);
  const own = placements[ship.side];
  const host = isOffensive({ role }) ? placements[OPPONENTS[ship.side]] : own;
  if (roomId !== null || !leavesShip({ role })) {
    const room = findRoom(host.deck, roomId ?? 'drones');
    return pointToward(room ? centreOf(deckToWindow(host, room)) : host, steps * 0.04 + slot * 2, 11 * host.scale);
  }
  const { x, y, radiusX, radiusY } = shieldInWindow(host);
  const { size, speed } = ORBITS[host === own ? 'defence' : 'attack'];
  const angle = steps * speed + slot * 2.1;
  return { x: x + Math.cos(angle) * radiusX * size, y: y + Math.sin(angle) * radiusY * size };
}

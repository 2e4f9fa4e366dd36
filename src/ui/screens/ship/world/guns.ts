// The weapons on a hull, in hull units. Only a full fight shows them.
import type { WeaponSpec } from '../../../../sims/ship/schema';
import type { ShipSummary } from '../../../../sims/ship/view/summary';
import { muzzleOf } from '../../../art/hull/muzzles';
import { mountedWeapon } from '../../../art/wares/mounted';
import { paintPart } from '../../../art/wares/parts';
import { boxAround } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { INK, meter, type Pen, posed } from '../../../render/pen/shapes';
import { stamp } from '../../../render/stamp';
import { shotColour } from './mounts';
import type { Placement } from './placement';

export const GUN_SCALE = 0.54;
/** One with a room to itself is drawn larger, as far as the walls allow. */
const HOUSED = { scale: 0.8, clearance: 12 };
const GUN_METER = { x: -34, y: -2, width: 19, height: 4 };
/** Room round a gun for its lights. */
const GLOW_ROOM = 12;

/** With their meters empty. */
export function paintGuns(pen: Pen, { hull, facing }: Placement, weapons: readonly WeaponSpec[]): void {
  weapons.forEach((weapon, slot) => {
    const muzzle = muzzleOf(hull, slot, facing);
    posed(pen, muzzle, () => {
      const room = hull.gunRooms?.[slot];
      // A gun's sights and magazines stand outwards, away from the rooms.
      if (!room && muzzle.y > 0) pen.scale(1, -1);
      const scale = room ? scaleToFit(weapon, room.width) : GUN_SCALE;
      const drawing = mountedWeapon(weapon, scale);
      stamp(pen, JSON.stringify([weapon, scale]), boxAround(drawing.corners, GLOW_ROOM), (own) =>
        paintPart(own, drawing),
      );
      meter(pen, GUN_METER, 0, INK);
    });
  });
}

function scaleToFit(weapon: WeaponSpec, roomWidth: number): number {
  const { width } = boxAround(mountedWeapon(weapon, 1).corners, 0);
  return Math.min(HOUSED.scale, (roomWidth - HOUSED.clearance) / width);
}

/** Over the guns: each one's meter fills, and its muzzle glows, as it charges. */
export function paintCharges(pen: Pen, placement: Placement, { weapons }: ShipSummary, steps: number): void {
  weapons.forEach(({ class: weaponClass, charge }, slot) => {
    if (!charge) return;
    const [muzzle, colour] = [
      muzzleOf(placement.hull, slot, placement.facing),
      shotColour(weaponClass, placement.side),
    ];
    pen.fillStyle = colour;
    pen.fillRect(muzzle.x + GUN_METER.x, muzzle.y + GUN_METER.y, GUN_METER.width * charge, GUN_METER.height);
    if (charge > 0.5)
      glow(pen, muzzle, charge * 17 + (charge === 1 ? 3 * Math.sin(steps * 0.15) : 0), colour, charge * 2 - 1);
  });
}

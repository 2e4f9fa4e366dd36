import { range } from '../../../../kernel/lists';
import type { ShipSpec, WeaponSpec } from '../../../../sims/ship/schema';
import { deckOf, type DeckRoom } from '../../../../sims/ship/state/deck';
import { MOST } from '../../../../sims/voyage/limits';
import { type Hull, onDeck } from '../../../art/hull/hull-shape';
import { muzzleOf } from '../../../art/hull/muzzles';
import { paintPlanet, paintSpace } from '../../../art/space';
import { trimBox } from '../../../art/trims/paint-trim';
import { mountedWeapon } from '../../../art/wares/mounted';
import { paintPart } from '../../../art/wares/parts';
import { type Box, boxAround, centreOf, grown, type Size } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { disc, faded, INK, line, type Pen, posed, rectangle } from '../../../render/pen/shapes';
import { PALETTE } from '../../../theme/palette';
import { paintOpenShip } from '../../setup/paint-portrait';
import type { Fate } from './slots';

const WEAPON_SCALE = 0.8;
/** In hull units: room for the flames and the weapons, and how far a mount is behind its muzzle. */
const MARGIN = { x: 26, y: 28 };
const MOUNT_BACK = 34;
const FATE_COLOURS: Record<Fate, string> = { stays: PALETTE.dim, comes: PALETTE.warn, goes: PALETTE.harm };

interface Docked {
  ship: ShipSpec;
  hull: Hull;
  mounts: { thing: WeaponSpec; fate: Fate }[];
  /** One to pick out. */
  room: DeckRoom | undefined;
}

/** Each mount's name is in the nearest corner of a grid that has the ship in its second row. */
export function calloutsOf(hull: Hull) {
  return range(MOST.weapon).map((slot) => {
    const muzzle = muzzleOf(hull, slot, 1);
    const [isAbove, isAft] = [muzzle.y < 0, muzzle.x < muzzleOf(hull, (slot + 2) % MOST.weapon, 1).x];
    return { slot, muzzle, isAbove, isAft, area: `${isAbove ? 1 : 3} / ${isAft ? 1 : 2}` };
  });
}

export function paintView(pen: Pen, size: Size): void {
  paintSpace(pen, size, 'dock');
  paintPlanet(pen, { x: size.width * 0.9, y: size.height * 1.02 }, size.width * 0.62, 'dock');
}

export function paintDocked(pen: Pen, { width, height }: Size, { ship, hull, mounts, room }: Docked): void {
  const bounds = grown(trimBox(hull), MARGIN.x, MARGIN.y);
  const scale = Math.min(1, width / bounds.width, height / bounds.height);
  const middle = centreOf(bounds);
  const origin = { x: width / 2 - middle.x * scale, y: height / 2 - middle.y * scale };
  const callouts = calloutsOf(hull);
  for (const { slot, muzzle, isAbove, isAft } of callouts) {
    const [x, y] = [origin.x + (muzzle.x - MOUNT_BACK) * scale, origin.y + muzzle.y * scale];
    const [endX, endY] = [width * (isAft ? 0.25 : 0.75), isAbove ? 0 : height];
    const bend = endY + (y - endY) * 0.3;
    line(
      pen,
      [
        [x, y],
        [x, bend],
        [endX, bend],
        [endX, endY],
      ],
      faded(FATE_COLOURS[mounts[slot]?.fate ?? 'stays'], 0.7),
      1,
    );
  }
  posed(pen, { ...origin, scale }, () => {
    paintOpenShip(pen, hull, deckOf(ship));
    if (room) pickOut(pen, onDeck(deckOf(ship), room), PALETTE.warn, scale);
    for (const { slot, muzzle } of callouts) posed(pen, muzzle, () => paintMount(pen, mounts[slot], scale));
  });
}

function paintMount(pen: Pen, mount: Docked['mounts'][number] | undefined, scale: number): void {
  const seat = { x: -MOUNT_BACK, y: 0 };
  disc(pen, seat, 13, { fill: '#364359', stroke: INK, lineWidth: 2 });
  disc(pen, seat, 6, { fill: INK, stroke: PALETTE.dim });
  if (!mount) return;
  const drawing = mountedWeapon(mount.thing, WEAPON_SCALE);
  posed(pen, { x: 34 }, () => {
    if (mount.fate !== 'stays') pickOut(pen, boxAround(drawing.corners, 4), FATE_COLOURS[mount.fate], scale);
    paintPart(pen, drawing);
  });
}

function pickOut(pen: Pen, box: Box, colour: string, scale: number): void {
  glow(pen, centreOf(box), box.height, colour, 0.45, box.width / box.height);
  pen.setLineDash([6 / scale, 4 / scale]);
  rectangle(pen, grown(box, 3), { stroke: colour, lineWidth: 2 / scale }, 8);
  pen.setLineDash([]);
}

import { type Deck, deckOf } from '../../../sims/ship/state/deck';
import type { ShipSpec, Side } from '../../../sims/ship/schema';
import { paintShutDoors } from '../../art/hull/paint-doors';
import { DISPLAYS } from '../ship/systems/all';
import { centreOf, FULL_TURN, pointToward, type Size } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, type Pen, posed } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import { paintExhaust } from '../../art/hull/exhaust';
import { type Hull, shapeHull } from '../../art/hull/hull-shape';
import { paintHull } from '../../art/hull/paint-hull';
import { paintRoom } from '../../art/hull/paint-room';
import { paintTrim, trimBox } from '../../art/trims/paint-trim';

const IDLE_THRUST = 0.2;
/** In hull units, at each end, so that the flames are not cut off. */
const FLAME_ROOM = 30;
const RADAR_RINGS = [0.33, 0.66, 1];

interface PortraitOptions {
  ship: ShipSpec;
  side: Side;
  largestScale: number;
}

/** A ship with its roof off, as large as fits, facing the other side. */
export function paintPortrait(pen: Pen, { width, height }: Size, { ship, side, largestScale }: PortraitOptions): void {
  const deck = deckOf(ship);
  const hull = shapeHull(deck, ship.look);
  const bounds = trimBox(hull);
  const scale = Math.min(largestScale, width / (bounds.width + FLAME_ROOM * 2), height / bounds.height);
  const middle = centreOf(bounds);
  posed(pen, { x: width / 2, y: height / 2, scale, facing: side === 'player' ? 1 : -1 }, () => {
    pen.translate(FLAME_ROOM / 2 - middle.x, -middle.y);
    paintOpenShip(pen, hull, deck);
  });
}

/** In hull units. */
export function paintOpenShip(pen: Pen, hull: Hull, deck: Deck): void {
  paintExhaust(pen, hull, IDLE_THRUST, 0);
  paintHull(pen, hull);
  paintTrim(pen, hull);
  for (const room of deck.rooms) paintRoom(pen, (id) => DISPLAYS[id], deck, room, 1);
  paintShutDoors(pen, deck);
}

/** A blip on a radar screen. */
export function paintUnknownContact(pen: Pen, { width, height }: Size): void {
  const centre = { x: width / 2, y: height / 2 };
  const radius = Math.min(width, height) * 0.46;
  const blip = pointToward(centre, -0.6, radius * 0.66);
  const sweep = pen.createConicGradient(-0.4, centre.x, centre.y);
  sweep.addColorStop(1 - 1.6 / FULL_TURN, faded(PALETTE.theirs, 0.04));
  sweep.addColorStop(1, faded(PALETTE.theirs, 0.4));
  disc(pen, centre, radius, { fill: sweep });
  for (const share of RADAR_RINGS) disc(pen, centre, radius * share, { stroke: faded(PALETTE.theirs, 0.45) });
  glow(pen, blip, radius * 0.22, PALETTE.theirs, 1);
  disc(pen, blip, 3, { fill: '#ffffff' });
}

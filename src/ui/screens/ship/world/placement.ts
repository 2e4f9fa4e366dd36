// Where the ships lie in the window, and every conversion from tiles and hull units to pixels.
import { type Deck, deckOf, findRoom } from '../../../../sims/ship/state/deck';
import type { ShipSetup, ShipSpec, Side } from '../../../../sims/ship/schema';
import type { Box, Point, Size } from '../../../render/geometry';
import { type Ellipse, type Hull, onDeck, shapeHull } from '../../../art/hull/hull-shape';

/** In hull units: the least between the two bubbles, and astern of each. */
const GAP = 70;
const MARGIN = 16;
const MOST_SCALE = 1.7;
/** How much of any spare width goes between the ships. */
const SPREAD = 0.5;

export const SIDES: Side[] = ['player', 'enemy'];
export const OPPONENTS: Record<Side, Side> = { player: 'enemy', enemy: 'player' };

/** A ship in its place. Its point is the middle of its deck, in window pixels. */
export interface Placement extends Point {
  side: Side;
  deck: Deck;
  hull: Hull;
  /** Pixels to a hull unit. */
  scale: number;
  /** 1 with the bow to the right, -1 mirrored. */
  facing: number;
  /** The part of the window that both ships are fitted in. */
  cell: Box;
}

export type Placements = Record<Side, Placement>;

/** Both ships at one scale, nose to nose, as large as fits in `cell` with their shields up. */
export function placeShips(setup: ShipSetup, cell: Box): Placements {
  const hulls = { player: hullOf(setup.player), enemy: hullOf(setup.enemy) };
  const [ours, theirs] = [hulls.player.shield, hulls.enemy.shield];
  const width = (ours.radiusX + theirs.radiusX + MARGIN) * 2 + GAP;
  const height = Math.max(ours.radiusY, theirs.radiusY) * 2;
  const scale = Math.min(cell.width / width, cell.height / height, MOST_SCALE);
  const inset = ((cell.width - width * scale) * (1 - SPREAD)) / 2;

  const placement = (side: Side, edge: number, facing: number): Placement => {
    const hull = hulls[side];
    const x = edge + facing * (inset + (MARGIN + hull.shield.radiusX - hull.shield.x) * scale);
    // Whole pixels keep cached drawings sharp.
    return {
      side,
      deck: deckOf(setup[side]),
      hull,
      scale,
      facing,
      cell,
      x: Math.round(x),
      y: Math.round(cell.y + cell.height / 2),
    };
  };
  return { player: placement('player', cell.x, 1), enemy: placement('enemy', cell.x + cell.width, -1) };
}

function hullOf(spec: ShipSpec): Hull {
  const { look, weapons, gunRooms } = spec;
  const deck = deckOf(spec);
  const rooms = gunRooms && weapons.flatMap((_, slot) => findRoom(deck, gunRooms[slot] ?? 'weapons') ?? []);
  return { ...shapeHull(deck, look), gunRooms: rooms?.map((room) => onDeck(deck, room)) };
}

export function hullToWindow({ x, y, scale, facing }: Placement, point: Point): Point {
  return { x: x + point.x * scale * facing, y: y + point.y * scale };
}

/** A room, or a point on the deck, in window pixels. */
export function deckToWindow(placement: Placement, tiles: Point & Partial<Size>): Box {
  const { x, y, width, height } = onDeck(placement.deck, tiles);
  const corner = hullToWindow(placement, { x: placement.facing > 0 ? x : x + width, y });
  return { ...corner, width: width * placement.scale, height: height * placement.scale };
}

export function shieldInWindow(placement: Placement): Ellipse {
  const { shield } = placement.hull;
  return {
    ...hullToWindow(placement, shield),
    radiusX: shield.radiusX * placement.scale,
    radiusY: shield.radiusY * placement.scale,
  };
}

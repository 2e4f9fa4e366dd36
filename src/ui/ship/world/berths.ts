// Where the ships lie in the window, and every conversion from tiles and hull units to pixels.
import { type Deck, deckOf } from '../../../sims/ship/deck';
import type { ShipSetup, Side } from '../../../sims/ship/schema';
import type { Box, Point, Size } from '../../kit/canvas/geometry';
import { type Ellipse, type Hull, onDeck, shapeHull } from './hull/hull-shape';

/** In hull units: the least between the two bubbles, and astern of each. */
const GAP = 70;
const MARGIN = 16;
const MOST_SCALE = 1.7;
/** How much of any spare width goes between the ships. */
const SPREAD = 0.5;

export const SIDES: Side[] = ['player', 'enemy'];
export const OPPONENTS: Record<Side, Side> = { player: 'enemy', enemy: 'player' };

/** A ship in its place. Its point is the middle of its deck, in window pixels. */
export interface Berth extends Point {
  side: Side;
  deck: Deck;
  hull: Hull;
  /** Pixels to a hull unit. */
  scale: number;
  /** 1 with the bow to the right, -1 mirrored. */
  facing: number;
}

export type Berths = Record<Side, Berth>;

/** Both ships at one scale, nose to nose, as large as fits in `cell` with their shields up. */
export function berthShips(setup: ShipSetup, cell: Box): Berths {
  const hullOf = (side: Side) => shapeHull(deckOf(setup[side]), setup[side].look);
  const hulls = { player: hullOf('player'), enemy: hullOf('enemy') };
  const [ours, theirs] = [hulls.player.shield, hulls.enemy.shield];
  const width = (ours.radiusX + theirs.radiusX + MARGIN) * 2 + GAP;
  const height = Math.max(ours.radiusY, theirs.radiusY) * 2;
  const scale = Math.min(cell.width / width, cell.height / height, MOST_SCALE);
  const inset = ((cell.width - width * scale) * (1 - SPREAD)) / 2;

  const berth = (side: Side, edge: number, facing: number): Berth => {
    const hull = hulls[side];
    const x = edge + facing * (inset + (MARGIN + hull.shield.radiusX - hull.shield.x) * scale);
    // Whole pixels keep cached drawings sharp.
    return {
      side,
      deck: deckOf(setup[side]),
      hull,
      scale,
      facing,
      x: Math.round(x),
      y: Math.round(cell.y + cell.height / 2),
    };
  };
  return { player: berth('player', cell.x, 1), enemy: berth('enemy', cell.x + cell.width, -1) };
}

export function hullToWindow({ x, y, scale, facing }: Berth, point: Point): Point {
  return { x: x + point.x * scale * facing, y: y + point.y * scale };
}

/** A room, or a point on the deck, in window pixels. */
export function deckToWindow(berth: Berth, tiles: Point & Partial<Size>): Box {
  const { x, y, width, height } = onDeck(berth.deck, tiles);
  const corner = hullToWindow(berth, { x: berth.facing > 0 ? x : x + width, y });
  return { ...corner, width: width * berth.scale, height: height * berth.scale };
}

export function shieldInWindow(berth: Berth): Ellipse {
  const { shield } = berth.hull;
  return {
    ...hullToWindow(berth, shield),
    radiusX: shield.radiusX * berth.scale,
    radiusY: shield.radiusY * berth.scale,
  };
}

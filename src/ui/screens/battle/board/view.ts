// Where the cells lie in the window.
import { clamp } from '../../../../kernel/vector';
import { type Body, spanOf } from '../../../../sims/battle/grid/geometry';
import type { Cell } from '../../../../sims/battle/schema';
import { type Box, centreOf, grown, type Point } from '../../../render/geometry';

const LARGEST_CELL = 140;
/** A map whose cells would be smaller than this can be zoomed, up to the second. */
const ZOOM = { belowCell: 28, mostCell: 72 };
const RIM = { share: 0.028, least: 6, most: 16 };

export interface View {
  columns: number;
  rows: number;
  /** The side of one cell, in whole pixels. */
  cell: number;
  /** The top left of the map, which may be out of sight. */
  origin: Point;
  /** The part of the window in which the deck shows, and the thickness of the hull round it. */
  frame: Box;
  rim: number;
  mostZoom: number;
}

export interface Camera {
  zoom: number;
  /** What is in the middle of the frame, in cells. */
  centre: Point;
}

export function viewOf(room: Box, columns: number, rows: number, { zoom, centre }: Camera): View {
  const rim = Math.round(clamp(room.height * RIM.share, RIM.least, RIM.most));
  const inner = grown(room, -rim - 2);
  const fitted = clamp(Math.min(inner.width / columns, inner.height / rows), 1, LARGEST_CELL);
  const mostZoom = fitted < ZOOM.belowCell ? ZOOM.mostCell / fitted : 1;
  const cell = Math.floor(fitted * clamp(zoom, 1, mostZoom));
  const width = Math.floor(Math.min(inner.width, columns * cell));
  const height = Math.floor(Math.min(inner.height, rows * cell));
  const middle = centreOf(room);
  const frame = { x: Math.round(middle.x - width / 2), y: Math.round(middle.y - height / 2), width, height };
  const origin = {
    x: frame.x - Math.round(clamp(centre.x * cell - width / 2, 0, columns * cell - width)),
    y: frame.y - Math.round(clamp(centre.y * cell - height / 2, 0, rows * cell - height)),
  };
  return { columns, rows, cell, origin, frame, rim, mostZoom };
}

/** From cells, which need not be whole, to window pixels. */
export function toWindow({ origin, cell }: View, { x, y }: Point): Point {
  return { x: origin.x + x * cell, y: origin.y + y * cell };
}

export function toCells({ origin, cell }: View, { x, y }: Point): Point {
  return { x: (x - origin.x) / cell, y: (y - origin.y) / cell };
}

export function cellUnder(view: View, point: Point): Cell {
  const { x, y } = toCells(view, point);
  return nearestOnMap(view, [Math.floor(x), Math.floor(y)]);
}

export function nearestOnMap({ columns, rows }: View, [x, y]: Cell): Cell {
  return [clamp(x, 0, columns - 1), clamp(y, 0, rows - 1)];
}

export function boxOf(view: View, [x, y]: Cell, span = 1): Box {
  return { ...toWindow(view, { x, y }), width: view.cell * span, height: view.cell * span };
}

/** In cells. */
export function middleOf({ at, size }: Body): Point {
  const half = spanOf({ size }) / 2;
  return { x: at[0] + half, y: at[1] + half };
}

export function isInFrame({ frame }: View, { x, y }: Point, margin = 0): boolean {
  const middle = centreOf(frame);
  return Math.abs(x - middle.x) <= frame.width / 2 + margin && Math.abs(y - middle.y) <= frame.height / 2 + margin;
}

// Where the cells lie in the window.
import { useCallback, useMemo, useState } from 'react';
import { clamp } from '../../../../kernel/vector';
import { type Body, spanOf } from '../../../../sims/battle/grid/geometry';
import type { Cell } from '../../../../sims/battle/schema';
import { type Camera, cameraOn, type Steering, toWindow, toWorld, useCamera } from '../../../render/camera';
import { type Box, centreOf, grown, type Point } from '../../../render/geometry';

const LARGEST_CELL = 140;
/** A map whose cells would be smaller than this can be zoomed, up to the second. */
const ZOOM = { belowCell: 28, mostCell: 72 };
/** The least cell that a thumb starts with, and the room left beside the board for its zoom buttons. */
const THUMB = { cell: 44, zoomButtons: 48 };
const RIM = { share: 0.028, least: 6, most: 16 };

/** Its unit is a cell, which is a whole number of pixels. */
export interface BoardCamera extends Camera {
  columns: number;
  rows: number;
  /** The thickness of the hull round the frame. */
  rim: number;
  canZoom: boolean;
}

/** Starts with the whole map in sight, unless its cells are then too small for a thumb: it pulls back while a round plays. */
export function useBoardCamera(room: Box, columns: number, rows: number, isPlaying: boolean): [BoardCamera, Steering] {
  const [isForThumb] = useState(() => matchMedia('(pointer: coarse)').matches);
  const rim = isForThumb ? RIM.least : Math.round(clamp(room.height * RIM.share, RIM.least, RIM.most));
  const whole = useMemo(() => grown(room, -rim - 2), [room, rim]);
  const fit = ({ width, height }: Box) => clamp(Math.min(width / columns, height / rows), 1, LARGEST_CELL);
  const canZoom = fit(whole) < (isForThumb ? THUMB.cell : ZOOM.belowCell);
  const inner = useMemo(
    () => (isForThumb && canZoom ? { ...whole, width: whole.width - THUMB.zoomButtons } : whole),
    [whole, isForThumb, canZoom],
  );
  const fitted = fit(inner);
  const first = isForThumb ? Math.max(fitted, THUMB.cell) : fitted;
  const [least, most] = [fitted / first, canZoom ? ZOOM.mostCell / first : 1];
  const pullsBack = isForThumb && isPlaying;
  const place = useCallback(
    (wanted: Point, zoom: number): BoardCamera => {
      const cell = Math.floor(pullsBack ? fitted : first * clamp(zoom, least, most));
      const width = Math.floor(Math.min(inner.width, columns * cell));
      const height = Math.floor(Math.min(inner.height, rows * cell));
      const middle = centreOf(inner);
      const frame = { x: Math.round(middle.x - width / 2), y: Math.round(middle.y - height / 2), width, height };
      const [across, down] = [width / cell / 2, height / cell / 2];
      const centre = { x: clamp(wanted.x, across, columns - across), y: clamp(wanted.y, down, rows - down) };
      return { ...cameraOn(centre, frame, cell), columns, rows, rim, canZoom };
    },
    [inner, columns, rows, rim, canZoom, pullsBack, fitted, first, least, most],
  );
  return useCamera({ zoom: { least, most }, home: { x: columns / 2, y: rows / 2 } }, place);
}

export function cellUnder(camera: BoardCamera, point: Point): Cell {
  const { x, y } = toWorld(camera, point);
  return nearestOnMap(camera, [Math.floor(x), Math.floor(y)]);
}

export function nearestOnMap({ columns, rows }: BoardCamera, [x, y]: Cell): Cell {
  return [clamp(x, 0, columns - 1), clamp(y, 0, rows - 1)];
}

export function boxOf(camera: BoardCamera, [x, y]: Cell, span = 1): Box {
  return { ...toWindow(camera, { x, y }), width: camera.scale * span, height: camera.scale * span };
}

/** In cells. */
export function middleOf({ at, size }: Body): Point {
  const half = spanOf({ size }) / 2;
  return { x: at[0] + half, y: at[1] + half };
}

export function isInFrame({ frame }: BoardCamera, { x, y }: Point, margin = 0): boolean {
  const middle = centreOf(frame);
  return Math.abs(x - middle.x) <= frame.width / 2 + margin && Math.abs(y - middle.y) <= frame.height / 2 + margin;
}

/** The least pan that brings these points of the window well inside the frame. If they do not all fit, the last wins. */
export function panToShow({ frame, scale, canZoom }: BoardCamera, points: Point[]): Point {
  const { x, y, width, height } = grown(frame, -Math.min(scale * 1.5, frame.width / 2, frame.height / 2));
  return (canZoom ? points : []).reduce(
    (pan, point) => ({
      x: clamp(point.x + pan.x, x, x + width) - point.x,
      y: clamp(point.y + pan.y, y, y + height) - point.y,
    }),
    { x: 0, y: 0 },
  );
}

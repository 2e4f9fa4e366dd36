// Plan pixels have the room at [0, 0] centred on their origin. A view's offset turns them into window pixels.
import { clamp } from '../../../../kernel/vector';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import type { Cell } from '../../../../sims/battle/schema';
import { type Box, centreOf, type Point } from '../../../render/geometry';

/** Pixels from one room to the next. The least still holds a name and a badge. */
const PITCH = { least: 116, fitted: 124, most: 176 };
const ROOM_SHARE = { width: 0.8, height: 0.76 };
/** Rooms' worth of hull to leave in sight round the plan, when there is space. */
const HULL_SHOWN = { x: 0.4, y: 0.7 };

export type Bounds = DerelictSummary['bounds'];

export interface View {
  /** The part of the window that the HUD leaves free. */
  frame: Box;
  pitch: number;
  offset: Point;
}

export function pitchFor(frame: Box, { least, most }: Bounds, zoom: number): number {
  const across = frame.width / (most[0] - least[0] + 1 + HULL_SHOWN.x);
  const down = frame.height / (most[1] - least[1] + 1 + HULL_SHOWN.y);
  return Math.round(clamp(Math.max(PITCH.fitted, Math.min(across, down)) * zoom, PITCH.least, PITCH.most));
}

/** The nearest point to `wanted`, in rooms, that wastes none of the frame. A plan that fits is centred. */
export function centreNear(wanted: Point, frame: Box, { least, most }: Bounds, pitch: number): Point {
  const along = (value: number, first: number, last: number, pixels: number) => {
    const reach = pixels / pitch / 2 - 0.5;
    if (last - first <= reach * 2) return (first + last) / 2;
    const inset = Math.max(0, reach - 0.3);
    return clamp(value, first + inset, last - inset);
  };
  return { x: along(wanted.x, least[0], most[0], frame.width), y: along(wanted.y, least[1], most[1], frame.height) };
}

export function viewOf(frame: Box, pitch: number, centre: Point): View {
  const { x, y } = centreOf(frame);
  return { frame, pitch, offset: { x: Math.round(x - centre.x * pitch), y: Math.round(y - centre.y * pitch) } };
}

export function middleOf([x, y]: Cell, pitch: number): Point {
  return { x: x * pitch, y: y * pitch };
}

export function roomBox(at: Cell, pitch: number): Box {
  const { x, y } = middleOf(at, pitch);
  const [halfWidth, halfHeight] = [(pitch * ROOM_SHARE.width) / 2, (pitch * ROOM_SHARE.height) / 2];
  const [left, top] = [Math.round(x - halfWidth), Math.round(y - halfHeight)];
  return { x: left, y: top, width: (x - left) * 2, height: (y - top) * 2 };
}

/** A box of the window, in plan pixels. */
export function onPlan(box: Box, { offset }: View): Box {
  return { ...box, x: box.x - offset.x, y: box.y - offset.y };
}

export function windowOnPlan(view: View): Box {
  return onPlan({ x: 0, y: 0, width: window.innerWidth, height: window.innerHeight }, view);
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

// Plan pixels have the room at [0, 0] centred on their origin. The camera's point turns them into window pixels.
import { clamp } from '../../../../kernel/vector';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import type { Cell } from '../../../../sims/battle/schema';
import { type Camera, cameraOn, type Steering, useCamera } from '../../../render/camera';
import { type Box, grown, type Point } from '../../../render/geometry';
import { type Pen, posed } from '../../../render/pen/shapes';
import { placeOfTeam } from './places';

/** Pixels from one room to the next. The least still holds a name and a badge. */
const SCALE = { least: 116, fitted: 124, most: 176 };
const ZOOM = { least: 0.65, most: 1.45 };
const ROOM_SHARE = { width: 0.8, height: 0.76 };
/** Rooms' worth of hull to leave in sight round the plan, when there is space. */
const HULL_SHOWN = { x: 0.4, y: 0.7 };

export const ROOMS_PAST_WINDOW = 2;

export type Bounds = DerelictSummary['bounds'];

/** Follows the team. A drag looks elsewhere, until the team next moves. Its unit is a room. */
export function usePlanCamera(frame: Box, summary: DerelictSummary): [Camera, Steering] {
  const { bounds, path } = summary;
  const [x, y] = placeOfTeam(summary);
  return useCamera({ zoom: ZOOM, home: { x, y }, moves: path.length }, (wanted, zoom) => {
    const scale = scaleFor(frame, bounds, zoom);
    return cameraOn(centreNear(wanted, frame, bounds, scale), frame, scale);
  });
}

function scaleFor(frame: Box, { least, most }: Bounds, zoom: number): number {
  const across = frame.width / (most[0] - least[0] + 1 + HULL_SHOWN.x);
  const down = frame.height / (most[1] - least[1] + 1 + HULL_SHOWN.y);
  // On a phone the rooms shrink a little, so that two rows of them fit between the bars.
  const smallest = Math.min(SCALE.fitted, Math.floor(frame.height / (1 + ROOM_SHARE.height)));
  return Math.round(clamp(Math.max(smallest, Math.min(across, down)) * zoom, SCALE.least, SCALE.most));
}

/** The nearest point to `wanted`, in rooms, that wastes none of the frame. A plan that fits is centred. */
function centreNear(wanted: Point, frame: Box, { least, most }: Bounds, scale: number): Point {
  const along = (value: number, first: number, last: number, pixels: number, share: number) => {
    const reach = (pixels / scale - share) / 2;
    if (last - first <= reach * 2) return (first + last) / 2;
    // Hull is shown past the last room only once the room before it is in sight.
    const inset = Math.max(clamp(reach, 0, 0.5), reach - 0.4);
    return clamp(value, first + inset, last - inset);
  };
  return {
    x: along(wanted.x, least[0], most[0], frame.width, ROOM_SHARE.width),
    y: along(wanted.y, least[1], most[1], frame.height, ROOM_SHARE.height),
  };
}

/** Paints in plan pixels. */
export function paintOnPlan(pen: Pen, { x, y }: Camera, paint: () => void): void {
  posed(pen, { x, y }, paint);
}

export function middleOf([x, y]: Cell, scale: number): Point {
  return { x: x * scale, y: y * scale };
}

export function roomBox(at: Cell, scale: number): Box {
  const { x, y } = middleOf(at, scale);
  const [halfWidth, halfHeight] = [(scale * ROOM_SHARE.width) / 2, (scale * ROOM_SHARE.height) / 2];
  const [left, top] = [Math.round(x - halfWidth), Math.round(y - halfHeight)];
  return { x: left, y: top, width: (x - left) * 2, height: (y - top) * 2 };
}

/** A box of the window, in plan pixels. */
export function onPlan(box: Box, { x, y }: Camera): Box {
  return { ...box, x: box.x - x, y: box.y - y };
}

export function windowOnPlan(camera: Camera): Box {
  return onPlan({ x: 0, y: 0, width: window.innerWidth, height: window.innerHeight }, camera);
}

/** What is worth painting: the window, and what the picture passes over as it slides there after the team. */
export function sightOf(camera: Camera): Box {
  return grown(windowOnPlan(camera), camera.scale * ROOMS_PAST_WINDOW);
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

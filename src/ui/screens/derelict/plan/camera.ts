import { useMemo, useState } from 'react';
import { clamp } from '../../../../kernel/vector';
import { type Box, distanceBetween, type Point, pointBetween } from '../../../render/geometry';
import { type Pen, posed } from '../../../render/pen/shapes';
import type { Steering } from '../../../input/use-gestures';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { placeOfTeam } from './places';
import { centreNear, pitchFor, type View, viewOf } from './view';

const GLIDE_MS = 220;
const ZOOM = { least: 0.65, most: 1.45 };

/** Follows the team. A drag looks elsewhere, until the team next moves. */
export function useCamera(frame: Box, summary: DerelictSummary): [View, Steering] {
  const [zoom, setZoom] = useState(1);
  const [look, setLook] = useState<{ centre: Point; moves: number } | null>(null);
  const { bounds, path } = summary;
  const pitch = pitchFor(frame, bounds, zoom);
  const [teamX, teamY] = placeOfTeam(summary);
  const centreFor = (held: typeof look) =>
    centreNear(held?.moves === path.length ? held.centre : { x: teamX, y: teamY }, frame, bounds, pitch);
  const { x, y } = centreFor(look);
  const view = useMemo(() => viewOf(frame, pitch, { x, y }), [frame, pitch, x, y]);
  const steering: Steering = {
    zoomBy: (factor) => setZoom((old) => clamp(old * factor, ZOOM.least, ZOOM.most)),
    panBy: (pixels) =>
      setLook((old) => {
        const from = centreFor(old);
        return { centre: { x: from.x - pixels.x / pitch, y: from.y - pixels.y / pitch }, moves: path.length };
      }),
  };
  return [view, steering];
}

/** The view as it is drawn, which glides after the camera's. */
export class Lens {
  view: View;

  constructor(view: View) {
    this.view = view;
  }

  /** Whether the picture has changed. */
  glideTo(target: View, elapsedMs: number): boolean {
    if (this.view === target) return false;
    const offset = pointBetween(this.view.offset, target.offset, 1 - Math.exp(-elapsedMs / GLIDE_MS));
    const hasArrived = this.view.pitch !== target.pitch || distanceBetween(offset, target.offset) < 1;
    this.view = hasArrived ? target : { ...target, offset };
    return true;
  }

  /** Paints in plan pixels, kept whole so that words stay sharp. */
  paint(pen: Pen, paint: (view: View) => void): void {
    const { x, y } = this.view.offset;
    posed(pen, { x: Math.round(x), y: Math.round(y) }, () => paint(this.view));
  }
}

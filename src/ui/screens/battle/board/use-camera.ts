import { useMemo, useState } from 'react';
import { clamp } from '../../../../kernel/vector';
import { type Box, centreOf } from '../../../render/geometry';
import type { Steering } from '../../../input/use-gestures';
import { type Camera, toCells, type View, viewOf } from './view';

/** Starts with the whole map in sight. */
export function useCamera(room: Box, columns: number, rows: number): [View, Steering] {
  const [camera, setCamera] = useState<Camera>({ zoom: 1, centre: { x: columns / 2, y: rows / 2 } });
  const view = useMemo(() => viewOf(room, columns, rows, camera), [room, columns, rows, camera]);

  const zoomBy: Steering['zoomBy'] = (factor, about = centreOf(room)) =>
    setCamera((old) => {
      const before = viewOf(room, columns, rows, old);
      const zoom = clamp(old.zoom * factor, 1, before.mostZoom);
      const { cell, frame } = viewOf(room, columns, rows, { ...old, zoom });
      const [held, middle] = [toCells(before, about), centreOf(frame)];
      return { zoom, centre: { x: held.x + (middle.x - about.x) / cell, y: held.y + (middle.y - about.y) / cell } };
    });

  const panBy: Steering['panBy'] = ({ x, y }) =>
    setCamera((old) => {
      const before = viewOf(room, columns, rows, old);
      const middle = centreOf(before.frame);
      return { ...old, centre: toCells(before, { x: middle.x - x, y: middle.y - y }) };
    });

  return [view, { zoomBy, panBy }];
}

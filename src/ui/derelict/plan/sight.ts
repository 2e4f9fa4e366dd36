import type { ExpeditionSummary, RoomSummary } from '../../../sims/derelict/summary';
import { type Box, grown } from '../../kit/canvas/geometry';
import { type Pen, posed } from '../../kit/canvas/shapes';
import { onPlan, overlaps, roomBox, type View, windowOnPlan } from './view';

/** For rooms that lie under the HUD, so that they do not compete with it. */
const DIMMED = 0.3;

type RoomPainter = (pen: Pen, box: Box, room: RoomSummary, summary: ExpeditionSummary) => void;

export function paintRoomsInSight(pen: Pen, view: View, summary: ExpeditionSummary, paint: RoomPainter): void {
  const [sight, frame] = [windowOnPlan(view), grown(onPlan(view.frame, view), -view.pitch / 5)];
  for (const room of summary.rooms) {
    const box = roomBox(room.at, view.pitch);
    if (overlaps(box, sight))
      posed(pen, { opacity: overlaps(box, frame) ? 1 : DIMMED }, () => paint(pen, box, room, summary));
  }
}

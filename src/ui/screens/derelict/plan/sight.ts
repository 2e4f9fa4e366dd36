import type { DerelictSummary, RoomSummary } from '../../../../sims/derelict/summary';
import type { Camera } from '../../../render/camera';
import { type Box, grown } from '../../../render/geometry';
import { type Pen, posed } from '../../../render/pen/shapes';
import { onPlan, overlaps, roomBox, sightOf } from './camera';

/** For rooms that lie under the HUD, so that they do not compete with it. */
const DIMMED = 0.3;

type RoomPainter = (pen: Pen, box: Box, room: RoomSummary, summary: DerelictSummary) => void;

export function paintRoomsInSight(pen: Pen, camera: Camera, summary: DerelictSummary, paint: RoomPainter): void {
  const [sight, frame] = [sightOf(camera), grown(onPlan(camera.frame, camera), -camera.scale / 5)];
  for (const room of summary.rooms) {
    const box = roomBox(room.at, camera.scale);
    if (overlaps(box, sight))
      posed(pen, { opacity: overlaps(box, frame) ? 1 : DIMMED }, () => paint(pen, box, room, summary));
  }
}

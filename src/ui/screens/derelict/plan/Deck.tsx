import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { paintOnPlan } from './camera';
import type { Camera, CameraGlide } from '../../../render/camera';
import { MovingDrawing } from '../../../render/Drawing';
import type { Pen } from '../../../render/pen/shapes';
import { paintHull } from './hull';
import { paintCorridors, paintRoute, paintTrail } from './passages';
import { paintFloor, paintSigns } from './rooms';
import { paintRoomsInSight } from './sight';
import { paintVaultPointer } from './vault-pointer';

/** All that is still between steps, drawn again only then or while the camera moves. */
export function Deck({ glide, camera, summary }: { glide: CameraGlide; camera: Camera; summary: DerelictSummary }) {
  function paint(pen: Pen, shown: Camera): void {
    paintHull(pen, shown, summary.bounds);
    paintCorridors(pen, shown, summary);
    paintRoomsInSight(pen, shown, summary, paintFloor);
    paintTrail(pen, shown, summary);
    paintRoute(pen, shown, summary);
    paintRoomsInSight(pen, shown, summary, paintSigns);
    paintVaultPointer(pen, shown, summary);
  }

  return (
    <MovingDrawing
      paint={(pen) => paintOnPlan(pen, glide.shown, () => paint(pen, glide.shown))}
      move={(elapsedMs) => glide.moveTo(camera, elapsedMs)}
    />
  );
}

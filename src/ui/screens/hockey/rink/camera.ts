import { HALF_LENGTH, HALF_WIDTH } from '../../../../sims/hockey/physics/rink';
import type { Camera } from '../../../render/camera';
import { type Box, centreOf, ORIGIN } from '../../../render/geometry';

/** Fits the ice in the box, with `margin` feet to spare all round. Its unit is a foot, from centre ice. */
export function cameraFor(box: Box, margin: number): Camera {
  const scale = Math.min(box.width / (HALF_LENGTH + margin), box.height / (HALF_WIDTH + margin)) / 2;
  return { ...centreOf(box), scale, frame: box, centre: ORIGIN };
}

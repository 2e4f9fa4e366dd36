import { HALF_LENGTH, HALF_WIDTH } from '../../../../sims/hockey/physics/rink';
import { type Box, centreOf, type Point } from '../../../render/geometry';

/** Where centre ice lies in the window, and the pixels to a foot. As a pose, it lets a painter work in feet. */
export interface Camera extends Point {
  scale: number;
}

/** Fits the ice in the box, with `margin` feet to spare all round. */
export function cameraFor(box: Box, margin: number): Camera {
  const scale = Math.min(box.width / (HALF_LENGTH + margin), box.height / (HALF_WIDTH + margin)) / 2;
  return { ...centreOf(box), scale };
}

export function inWindow(camera: Camera, { x, y }: Point): Point {
  return { x: camera.x + x * camera.scale, y: camera.y + y * camera.scale };
}

import type { Point } from '../render/geometry';
import { glow } from '../render/pen/glow';
import { faded, line, type Pen, posed, ramp } from '../render/pen/shapes';

const TRAIL_LENGTH = 74;

export function paintBolt(pen: Pen, head: Point, angle: number, colour: string, scale: number): void {
  posed(pen, { ...head, angle, scale }, () => {
    pen.lineCap = 'round';
    glow(pen, { x: -8, y: 0 }, 21, colour, 0.9, 1.9);
    line(
      pen,
      [
        [-TRAIL_LENGTH, 0],
        [0, 0],
      ],
      ramp(pen, [-TRAIL_LENGTH, 0], [0, 0], [faded(colour, 0), colour]),
      6,
    );
    line(
      pen,
      [
        [-24, 0],
        [0, 0],
      ],
      '#ffffff',
      3,
    );
  });
}

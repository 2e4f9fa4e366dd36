import type { VisualEffect } from '../../render/visual-effects';
import { easeOut, type Point } from '../../render/geometry';
import { disc, faded, oval, type Pen } from '../../render/pen/shapes';
import type { Ellipse } from './hull-shape';

const LAYER_GAP = 6;
const RIPPLE = { lifeMs: 550, spread: 0.75 };
const RAISE_MS = 450;

export function paintBubble(pen: Pen, shield: Ellipse, colour: string, layers: number): void {
  const { radiusX, radiusY } = shield;
  pen.save();
  pen.translate(shield.x, shield.y);
  pen.scale(radiusX, radiusY);
  const fill = pen.createRadialGradient(0, 0, 0.78, 0, 0, 1);
  fill.addColorStop(0, faded(colour, 0));
  fill.addColorStop(1, faded(colour, 0.14 + layers * 0.04));
  disc(pen, { x: 0, y: 0 }, 1, { fill });
  pen.restore();
  for (let layer = 0; layer < layers; layer += 1) {
    const [inset, stroke] = [1 + layer * LAYER_GAP, faded(colour, layer === 0 ? 0.65 : 0.35)];
    oval(pen, shield, radiusX - inset, radiusY - inset, { stroke, lineWidth: 1.5 });
  }
}

/** Light that runs round the bubble from where it was struck. */
export function ripple({ x, y, radiusX, radiusY }: Ellipse, struck: Point, colour: string): VisualEffect {
  const angle = Math.atan2((struck.y - y) / radiusY, (struck.x - x) / radiusX);
  return {
    lifeMs: RIPPLE.lifeMs,
    paint(pen, progress) {
      pen.lineCap = 'round';
      ['#ffffff', colour, colour].forEach((stroke, ring) => {
        const spread = RIPPLE.spread * (0.25 + easeOut(progress)) * (1 - ring * 0.25);
        const size = 1 - ring * (0.02 + progress * 0.05);
        pen.globalAlpha = (1 - progress) / (1 + ring * 0.5);
        pen.beginPath();
        pen.ellipse(x, y, radiusX * size, radiusY * size, 0, angle - spread, angle + spread);
        pen.strokeStyle = stroke;
        pen.lineWidth = 4 - ring;
        pen.stroke();
      });
    },
  };
}

/** A layer swells out to its place. */
export function raise(shield: Ellipse, colour: string): VisualEffect {
  return {
    lifeMs: RAISE_MS,
    paint(pen, progress) {
      const size = 0.9 + 0.1 * easeOut(progress);
      pen.globalAlpha = 1 - progress;
      oval(pen, shield, shield.radiusX * size, shield.radiusY * size, { stroke: colour, lineWidth: 4 });
    },
  };
}

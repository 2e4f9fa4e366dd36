// Outlines are SVG path data on a square of 100, with the eyes at a height of 44. Light comes from the upper left.
import { glow } from '../../render/pen/glow';
import { INK, type Pen, posed } from '../../render/pen/shapes';
import { blend } from '../creatures/anatomy';

export const GOLD = '#e9bd55';
export const LINEN = '#f6f1e7';
export const STEEL = '#9db0c8';
export const LEATHER = '#5a3c28';
const INK_WIDTH = 0.9;

export const darker = (colour: string, share = 0.35) => blend(colour, '#150f2b', share);
export const lighter = (colour: string, share = 0.35) => blend(colour, '#fffaf0', share);

export function ring(x: number, y: number, wide: number, tall = wide): string {
  return `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${wide * 2} 0a${wide} ${tall} 0 1 0 ${-wide * 2} 0Z`;
}

/** The few strokes that every face is made of. */
export class Brush {
  readonly #pen: Pen;

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  fill(outline: string, colour: string | CanvasGradient): void {
    this.#pen.fillStyle = colour;
    this.#pen.fill(new Path2D(outline), 'evenodd');
  }

  line(outline: string, colour = INK, width = INK_WIDTH): void {
    Object.assign(this.#pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    this.#pen.stroke(new Path2D(outline));
  }

  /** A line with ink on both sides. */
  wire(outline: string, colour: string, width: number): void {
    this.line(outline, INK, width + INK_WIDTH * 1.7);
    this.line(outline, colour, width);
  }

  /** Flat colour, inked. */
  patch(outline: string, colour: string | CanvasGradient): void {
    this.fill(outline, colour);
    this.line(outline, INK, INK_WIDTH * 0.8);
  }

  /** Something solid, inked, with a shadow `depth` wide down its right side. */
  solid(outline: string, colour: string, depth = 2): void {
    // Glass has an opacity after its colour, and casts no shadow.
    if (colour.length > '#rrggbb'.length) return this.patch(outline, colour);
    const isMirrored = this.#pen.getTransform().a < 0;
    this.within(outline, () => {
      this.fill(outline, darker(colour, 0.3));
      this.#pen.translate(isMirrored ? depth : -depth, -depth / 2);
      this.fill(outline, colour);
    });
    this.line(outline);
  }

  /** Colours from top to bottom. */
  fade(top: number, bottom: number, ...colours: string[]): CanvasGradient {
    const gradient = this.#pen.createLinearGradient(0, top, 0, bottom);
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
  }

  glow(x: number, y: number, radius: number, colour: string, strength: number): void {
    glow(this.#pen, { x, y }, radius, colour, strength);
  }

  within(outline: string, paint: () => void): void {
    this.#pen.save();
    this.#pen.clip(new Path2D(outline), 'evenodd');
    paint();
    this.#pen.restore();
  }

  /** Paints the left half, whose side is -1, and then its mirror image. */
  both(paint: (side: number) => void): void {
    paint(-1);
    this.stretched(-1, 1, () => paint(1));
  }

  /** About the point between the eyes. */
  stretched(wide: number, tall: number, paint: () => void): void {
    this.#pen.save();
    this.#pen.transform(wide, 0, 0, tall, 50 * (1 - wide), 44 * (1 - tall));
    paint();
    this.#pen.restore();
  }

  at(x: number, y: number, angle: number, paint: () => void): void {
    posed(this.#pen, { x, y, angle }, paint);
  }
}

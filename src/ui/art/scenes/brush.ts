// Inked shapes, lit from the upper left. Outlines are SVG path data.
import { Random } from '../../../kernel/random';
import { glow } from '../../render/pen/glow';
import { faded, INK, type Pen, posed, ramp } from '../../render/pen/shapes';
import { anyBetween } from '../../render/scatter';
import { cachedSprite, makeSprite } from '../../render/sprite';
import { darker, LAMP, lighter, mixed } from './colours';
import { ring, slab } from './outlines';

const PANEL = 24;
const PANELS_ACROSS = 28;

/** How a subject's state changes all that is painted on it. */
export interface Finish {
  tint?: [colour: string, share: number];
  isUnlit?: boolean;
}

export class Brush {
  readonly pen: Pen;
  private readonly random: Random;
  private readonly finish: Finish;

  constructor(pen: Pen, seed: string, finish: Finish = {}) {
    this.pen = pen;
    this.random = Random.fromSeed(seed);
    this.finish = finish;
  }

  any(least: number, most: number): number {
    return anyBetween(this.random, least, most);
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.random.pick(items);
  }

  at(x: number, y: number, scale: number, angle: number, paint: () => void): void {
    posed(this.pen, { x, y, scale, angle }, paint);
  }

  /** Paints it, and then its mirror image. */
  twice(paint: () => void): void {
    for (const facing of [1, -1]) posed(this.pen, { facing }, paint);
  }

  within(outline: string, paint: () => void): void {
    this.pen.save();
    this.pen.clip(new Path2D(outline));
    paint();
    this.pen.restore();
  }

  flat(outline: string, colour: string): void {
    this.fill(outline, this.toned(colour));
  }

  /** Shaded through the colours from `top` to `bottom`. */
  wash(outline: string, top: number, bottom: number, colours: string[]): void {
    this.fill(outline, this.ramp(0, top, 0, bottom, colours));
  }

  ink(outline: string, width = 2, colour = INK): void {
    this.pen.strokeStyle = colour === INK ? INK : this.toned(colour);
    this.pen.lineWidth = width;
    this.pen.stroke(new Path2D(outline));
  }

  /** A small thing: one colour, and a line round it. */
  bit(outline: string, colour: string, width = 1.5): void {
    this.flat(outline, colour);
    this.ink(outline, width);
  }

  /** A solid thing, with a shadow `depth` deep on one side and a bright edge on the other. */
  part(outline: string, colour: string, depth = 5): void {
    this.within(outline, () => {
      this.flat(outline, darker(colour));
      this.pen.translate(-depth, -depth * 0.7);
      this.flat(outline, colour);
      this.pen.translate(depth + 2, depth * 0.7 + 2);
      this.ink(outline, 2, faded(lighter(colour, 0.6), 0.55));
    });
    this.ink(outline);
  }

  /** A hull of panels. `livery` is painted on it, under the seams. */
  plate(outline: string, colour: string, top: number, bottom: number, livery?: () => void): void {
    this.flat(outline, colour);
    this.within(outline, () => {
      livery?.();
      this.wash(outline, top, bottom, ['#fffaf055', '#fffaf000', '#150f2b30', '#150f2ba8']);
      this.panels(top, bottom);
      this.ink(outline, 8, '#ffffff2c');
    });
    this.ink(outline, 2.6);
  }

  /** The seams of a hull's panels, over whatever is there. */
  panels(top: number, bottom: number): void {
    for (let y = top; y < bottom; y += PANEL) this.panelRow(y);
  }

  /** A cylinder that lies along its longer side. */
  tube(x: number, y: number, width: number, height: number, colour: string, corner = 2): void {
    const outline = slab(x, y, width, height, corner);
    const shades = [darker(colour, 0.2), lighter(colour, 0.45), colour, darker(colour, 0.3), darker(colour, 0.6)];
    this.fill(outline, width > height ? this.ramp(0, y, 0, y + height, shades) : this.ramp(x, 0, x + width, 0, shades));
    this.ink(outline, 1.8);
  }

  ball(x: number, y: number, radius: number, colour: string): void {
    const shade = this.pen.createRadialGradient(x - radius * 0.4, y - radius * 0.45, 0, x, y, radius * 1.1);
    [lighter(colour, 0.6), colour, darker(colour, 0.6)].forEach((stop, index) =>
      shade.addColorStop(index / 2, this.toned(stop)),
    );
    this.fill(ring(x, y, radius), shade);
    this.ink(ring(x, y, radius), Math.min(2.2, radius / 4));
  }

  /** A pole, a pipe or a rope. */
  rod(outline: string, width: number, colour: string): void {
    this.ink(outline, width + 3);
    this.ink(outline, width, colour);
  }

  /** A window with a light behind it. */
  pane(outline: string, top: number, bottom: number, colour = LAMP): void {
    const lit = [lighter(colour, 0.75), colour, darker(colour, 0.2)];
    this.wash(outline, top, bottom, this.finish.isUnlit ? ['#22304a', '#0a101b'] : lit);
    this.ink(outline, 1.8);
  }

  lamp(x: number, y: number, radius: number, colour = LAMP): void {
    this.glow(x, y, radius * 4.5, colour, 0.75);
    this.bit(ring(x, y, radius), this.finish.isUnlit ? '#22304a' : lighter(colour, 0.35), Math.min(1, radius / 4));
    this.glow(x, y, radius * 1.2, '#ffffff', 0.7);
  }

  glow(x: number, y: number, radius: number, colour: string, strength = 0.5, stretch = 1): void {
    if (!this.finish.isUnlit) glow(this.pen, { x, y }, radius, colour, strength, stretch);
  }

  /** Smoke, steam or fog. Unlike a glow, it hides what is behind it. */
  puff(x: number, y: number, radius: number, colour: string, opacity: number, stretch = 1): void {
    const { canvas } = cachedSprite(`puff ${colour}`, () => makePuff(colour));
    posed(this.pen, { x, y, opacity }, () =>
      this.pen.drawImage(canvas, -radius * stretch, -radius, radius * stretch * 2, radius * 2),
    );
  }

  private panelRow(y: number): void {
    const row = { '#ffffff0d': '', '#00000014': '', '#00000000': '' };
    for (let column = -PANELS_ACROSS / 2; column < PANELS_ACROSS / 2;) {
      const span = this.random.between(1, 3);
      const shade = this.pick(['#ffffff0d', '#00000014', '#00000000'] as const);
      row[shade] += `M${column * PANEL} ${y}h${span * PANEL}v${PANEL}h${-span * PANEL}Z`;
      column += span;
    }
    for (const [shade, panels] of Object.entries(row)) this.fill(panels, shade);
    this.ink(Object.values(row).join(''), 0.8, '#0000001e');
  }

  private fill(outline: string, style: string | CanvasGradient): void {
    this.pen.fillStyle = style;
    this.pen.fill(new Path2D(outline));
  }

  private ramp(x: number, y: number, toX: number, toY: number, colours: string[]): CanvasGradient {
    const toned = colours.map((colour) => this.toned(colour));
    return ramp(this.pen, [x, y], [toX, toY], toned);
  }

  private toned(colour: string): string {
    const { tint } = this.finish;
    return tint ? mixed(colour, ...tint) + colour.slice('#rrggbb'.length) : colour;
  }
}

function makePuff(colour: string) {
  return makeSprite({ x: -1, y: -1, width: 2, height: 2 }, 48, (pen) => {
    const fill = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    [1, 0.85, 0.3, 0].forEach((opacity, index) => fill.addColorStop(index / 3, faded(colour, opacity)));
    pen.fillStyle = fill;
    pen.fillRect(-1, -1, 2, 2);
  });
}

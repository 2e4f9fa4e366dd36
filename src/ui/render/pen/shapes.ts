import { type Box, type Corner, FULL_TURN, type Point } from '../geometry';

export type Pen = CanvasRenderingContext2D;

export interface Style {
  fill?: string | CanvasGradient | CanvasPattern;
  stroke?: string | CanvasGradient;
  lineWidth?: number;
}

/** The dark line round everything solid. */
export const INK = '#05080f';

export function polygon(pen: Pen, corners: readonly Corner[], style: Style): void {
  trace(pen, corners);
  pen.closePath();
  finish(pen, style);
}

export function line(pen: Pen, corners: readonly Corner[], stroke: Style['stroke'], lineWidth: number): void {
  trace(pen, corners);
  finish(pen, { stroke, lineWidth });
}

export function segment(pen: Pen, from: Point, to: Point, stroke: Style['stroke'], lineWidth: number): void {
  lineThrough(pen, [from, to], stroke, lineWidth);
}

export function lineThrough(pen: Pen, points: readonly Point[], stroke: Style['stroke'], lineWidth: number): void {
  line(
    pen,
    points.map(({ x, y }): Corner => [x, y]),
    stroke,
    lineWidth,
  );
}

const pathsByOutline = new Map<string, Path2D>();

/** A fixed shape, written as SVG path data. */
export function shape(pen: Pen, outline: string, style: Style): void {
  const path = pathsByOutline.get(outline) ?? new Path2D(outline);
  pathsByOutline.set(outline, path);
  finish(pen, style, path);
}

/** A bar that is `share` full, from 0 to 1. */
export function meter(pen: Pen, box: Box, share: number, fill: string): void {
  const { x, y, width, height } = box;
  pen.fillStyle = INK;
  pen.fillRect(x - 1, y - 1, width + 2, height + 2);
  pen.fillStyle = fill;
  pen.fillRect(x, y, width * share, height);
}

export function disc(pen: Pen, centre: Point, radius: number, style: Style): void {
  oval(pen, centre, radius, radius, style);
}

export function oval(pen: Pen, { x, y }: Point, radiusX: number, radiusY: number, style: Style): void {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, FULL_TURN);
  finish(pen, style);
}

export function rectangle(pen: Pen, { x, y, width, height }: Box, style: Style, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  finish(pen, style);
}

export function clipTo(pen: Pen, corners: readonly Corner[]): void {
  trace(pen, corners);
  pen.clip();
}

/** A straight gradient through two or more evenly spaced colours. */
export function ramp(pen: Pen, from: Corner, to: Corner, colours: readonly string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(...from, ...to);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A `#rrggbb` colour at an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255);
  return colour + alpha.toString(16).padStart(2, '0');
}

interface Pose extends Partial<Point> {
  angle?: number;
  scale?: number;
  /** -1 mirrors left and right. */
  facing?: number;
  opacity?: number;
}

/** Paints moved, turned or faded, and leaves the pen as it was. */
export function posed(pen: Pen, pose: Pose, paint: () => void): void {
  const { x = 0, y = 0, angle = 0, scale = 1, facing = 1, opacity = 1 } = pose;
  pen.save();
  pen.translate(x, y);
  // Each call costs time even when it changes nothing, and a frame has dozens of poses.
  if (angle !== 0) pen.rotate(angle);
  if (scale !== 1 || facing !== 1) pen.scale(scale * facing, scale);
  if (opacity !== 1) pen.globalAlpha *= opacity;
  paint();
  pen.restore();
}

function trace(pen: Pen, corners: readonly Corner[]): void {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
}

function finish(pen: Pen, { fill, stroke, lineWidth = 1 }: Style, path?: Path2D): void {
  if (fill) {
    pen.fillStyle = fill;
    if (path) pen.fill(path);
    else pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = lineWidth;
    if (path) pen.stroke(path);
    else pen.stroke();
  }
}

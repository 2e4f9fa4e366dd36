// A ware is a list of parts, painted in order. Each part knows where it lies, so that a drawing can be fitted to any frame.
import { itemAt, range } from '../../../kernel/lists';
import { type Box, boxAround, centreOf, type Corner } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { INK, type Pen, posed, ramp, shape } from '../../render/pen/shapes';

export interface Part {
  corners: Corner[];
  paint: (pen: Pen) => void;
}

/** A part that is `false` is left out. */
export type Parts = Part | false | Parts[];

const EDGE = 1.7;

export function group(...parts: Parts[]): Part {
  const all = parts.flatMap((part) => (Array.isArray(part) ? group(...part) : part || []));
  return { corners: all.flatMap(({ corners }) => corners), paint: (pen) => all.forEach(({ paint }) => paint(pen)) };
}

export function repeat(count: number, make: (index: number) => Parts): Part {
  return group(range(count).map(make));
}

export function placed(x: number, y: number, scale: number, angle: number, ...parts: Parts[]): Part {
  const { corners, paint } = group(parts);
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  return {
    corners: corners.map(([along, across]) => [x + along * cos - across * sin, y + along * sin + across * cos]),
    paint: (pen) => posed(pen, { x, y, scale, angle }, () => paint(pen)),
  };
}

/** The parts, and their mirror image to the left. */
export function leftAndRight(...parts: Parts[]): Part {
  const part = group(parts);
  return group(part, mirrored(part));
}

/** The parts, and their mirror image below. */
export function aboveAndBelow(...parts: Parts[]): Part {
  const part = group(parts);
  return group(part, placed(0, 0, 1, Math.PI, mirrored(part)));
}

function mirrored({ corners, paint }: Part): Part {
  return { corners: corners.map(([x, y]) => [-x, y]), paint: (pen) => posed(pen, { facing: -1 }, () => paint(pen)) };
}

/** Lit from above, with a bright rim and a dark edge. An outline is SVG path data, in capital M, L, H, V, Q, C and Z. */
export function solid(colour: string, outline: string): Part {
  return shaded(outline, (pen, { y, height }) => ramp(pen, [0, y], [0, y + height], tones(colour)));
}

export function slab(colour: string, x: number, y: number, width: number, height: number, radius = 2): Part {
  return solid(colour, rounded(x, y, width, height, radius));
}

/** A cylinder that lies to the right of a point. */
export function tube(colour: string, x: number, y: number, length: number, thickness: number, radius = 2): Part {
  const [top, [lit, , dark]] = [y - thickness / 2, tones(colour)];
  return shaded(rounded(x, top, length, thickness, radius), (pen) =>
    ramp(pen, [0, top], [0, top + thickness], [colour, lit, colour, dark]),
  );
}

export function ball(colour: string, x: number, y: number, radiusX: number, radiusY = radiusX): Part {
  return shaded(ring(x, y, radiusX, radiusY), (pen) => {
    const fill = pen.createRadialGradient(x - radiusX * 0.35, y - radiusY * 0.45, 0, x, y, Math.max(radiusX, radiusY));
    tones(colour).forEach((tone, index) => fill.addColorStop(itemAt([0, 0.6, 1], index), tone));
    return fill;
  });
}

/** Paint, with no depth and no edge. */
export function flat(fill: string, outline: string): Part {
  return { corners: cornersOf(outline), paint: (pen) => shape(pen, outline, { fill }) };
}

export function dot(colour: string, x: number, y: number, radiusX: number, radiusY = radiusX): Part {
  return flat(colour, ring(x, y, radiusX, radiusY));
}

export function mark(stroke: string, outline: string, lineWidth = 1.5): Part {
  return { corners: cornersOf(outline), paint: (pen) => shape(pen, outline, { stroke, lineWidth }) };
}

/** A cord, a pipe or a limb. */
export function wire(colour: string, outline: string, width = 3): Part {
  return group(mark(INK, outline, width + EDGE * 2), mark(colour, outline, width), mark('#fff5', outline, width / 4));
}

export function light(colour: string, x: number, y: number, radius: number, stretch = 1): Part {
  return { corners: [], paint: (pen) => glow(pen, { x, y }, radius, colour, 0.65, stretch) };
}

/** The parts, seen only within an outline. */
export function inside(outline: string, ...parts: Parts[]): Part {
  const { paint } = group(parts);
  function paintClipped(pen: Pen): void {
    pen.clip(new Path2D(outline));
    paint(pen);
  }
  return { corners: [], paint: (pen) => posed(pen, {}, () => paintClipped(pen)) };
}

export function ring(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const [left, right, top, bottom] = [x - radiusX, x + radiusX, y - radiusY, y + radiusY];
  const [pullX, pullY] = [radiusX * 0.552, radiusY * 0.552];
  return `M${left} ${y}C${left} ${y - pullY} ${x - pullX} ${top} ${x} ${top}C${x + pullX} ${top} ${right} ${y - pullY} ${right} ${y}C${right} ${y + pullY} ${x + pullX} ${bottom} ${x} ${bottom}C${x - pullX} ${bottom} ${left} ${y + pullY} ${left} ${y}Z`;
}

export function rounded(x: number, y: number, width: number, height: number, radius = 0): string {
  const [right, bottom, r] = [x + width, y + height, Math.min(radius, width / 2, height / 2)];
  return `M${x + r} ${y}H${right - r}Q${right} ${y} ${right} ${y + r}V${bottom - r}Q${right} ${bottom} ${right - r} ${bottom}H${x + r}Q${x} ${bottom} ${x} ${bottom - r}V${y + r}Q${x} ${y} ${x + r} ${y}Z`;
}

export function paintPart(pen: Pen, { paint }: Part): void {
  posed(pen, {}, () => {
    pen.lineJoin = 'round';
    pen.lineCap = 'round';
    paint(pen);
  });
}

/** In the middle of the frame, as large as fits, up to a limit that keeps a small thing smaller than a large one. */
export function paintFitted(pen: Pen, part: Part, frame: Box, largestScale = Infinity): void {
  const bounds = boxAround(part.corners, 3);
  const scale = Math.min(largestScale, frame.width / bounds.width, frame.height / bounds.height);
  const [from, to] = [centreOf(bounds), centreOf(frame)];
  paintPart(pen, placed(to.x - from.x * scale, to.y - from.y * scale, scale, 0, part));
}

function shaded(outline: string, fillOf: (pen: Pen, bounds: Box) => CanvasGradient): Part {
  const corners = cornersOf(outline);
  const bounds = boxAround(corners);
  const isSmall = Math.min(bounds.width, bounds.height) < 12;
  const rim = inside(outline, mark('#ffffff30', outline, 5));
  function paint(pen: Pen): void {
    shape(pen, outline, { fill: fillOf(pen, bounds) });
    if (!isSmall) rim.paint(pen);
    shape(pen, outline, { stroke: INK, lineWidth: isSmall ? EDGE * 0.75 : EDGE });
  }
  return { corners, paint };
}

/** Lit, plain and shaded. */
function tones(colour: string): [string, string, string] {
  return [mixed(colour, [255, 252, 240], 0.5), colour, mixed(colour, [14, 12, 34], 0.58)];
}

function mixed(colour: string, other: number[], share: number): string {
  const channel = (index: number) => Number.parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16);
  return `rgb(${other.map((value, index) => Math.round(channel(index) * (1 - share) + value * share)).join(' ')})`;
}

/** The end of each stretch, and the middle of each curve. */
function cornersOf(outline: string): Corner[] {
  const corners: Corner[] = [];
  for (const [, command, figures = ''] of outline.matchAll(/([MLHVQC])([^A-Z]*)/g)) {
    const numbers = figures.match(/-?\d*\.?\d+(e-?\d+)?/g)?.map(Number) ?? [];
    const [[x, y], [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0]] = [corners.at(-1) ?? [0, 0], numbers];
    if (command === 'H') corners.push([a, y]);
    else if (command === 'V') corners.push([x, a]);
    else if (command === 'Q') corners.push([(x + 2 * a + c) / 4, (y + 2 * b + d) / 4], [c, d]);
    else if (command === 'C') corners.push([(x + 3 * (a + c) + e) / 8, (y + 3 * (b + d) + f) / 8], [e, f]);
    else for (let at = 0; at < numbers.length; at += 2) corners.push([itemAt(numbers, at), itemAt(numbers, at + 1)]);
  }
  return corners;
}

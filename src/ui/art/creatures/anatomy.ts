// The parts that monsters are made of. Light falls from straight above, so a creature may be turned any way.
import { memoised } from '../../../kernel/memo';
import type { Look } from '../../../sims/battle/schema/content';
import { type Corner, FULL_TURN } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, INK, line, oval, type Pen, polygon, shape, type Style } from '../../render/pen/shapes';

export interface Tones {
  light: string;
  skin: string;
  dark: string;
}

export interface Coat extends Tones {
  accent: string;
}

export interface Motion {
  /** From -1 to 1, swings the limbs. */
  stride: number;
  timeMs: number;
}

export type BodyPlan = (pen: Pen, coat: Coat, motion: Motion) => void;

export const BONE: Tones = { light: '#fff8ea', skin: '#e0cfb4', dark: '#8a7560' };
export const STEEL: Tones = { light: '#b4c3d8', skin: '#5c6d86', dark: '#252f42' };

export function tonesOf(skin: string): Tones {
  return { light: blend(skin, '#fffbea', 0.45), skin, dark: blend(skin, '#140a1e', 0.62) };
}

export const coatOf = memoised(({ skin, accent }: Look): Coat => ({ ...tonesOf(skin), accent }));

export function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string) => parseInt(colour.slice(start, start + 2), 16);
    return Math.round(read(from) + (read(to) - read(from)) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** From -1 to 1 and back, once a period. */
export function sway(timeMs: number, periodMs: number, phase = 0): number {
  return Math.sin((timeMs / periodMs) * FULL_TURN + phase);
}

/** Paints one flank, and then its mirror image. */
export function bothSides(pen: Pen, paint: (side: number) => void): void {
  for (const side of [-1, 1]) {
    pen.save();
    pen.scale(1, side);
    paint(side);
    pen.restore();
  }
}

/** Paints `count` times, evenly turned about the origin. */
export function allRound(pen: Pen, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    pen.save();
    pen.rotate((index / count) * FULL_TURN);
    paint(index);
    pen.restore();
  }
}

export function inked(fill: Style['fill'], lineWidth = 2): Style {
  return { fill, stroke: INK, lineWidth };
}

/** Shades a shape as a dome: bright at `crown`, and dark at `radius` from it. */
export function domed(pen: Pen, tones: Tones, [x, y]: Corner, radius: number, lineWidth = 2): Style {
  const fill = pen.createRadialGradient(x + radius * 0.2, y - radius * 0.15, 0, x, y, radius * 1.15);
  fill.addColorStop(0, tones.light);
  fill.addColorStop(0.45, tones.skin);
  fill.addColorStop(1, tones.dark);
  return inked(fill, lineWidth);
}

export function bulb(pen: Pen, tones: Tones, [x, y]: Corner, radiusX: number, radiusY: number, lineWidth = 2): void {
  oval(pen, { x, y }, radiusX, radiusY, domed(pen, tones, [x, y], Math.max(radiusX, radiusY), lineWidth));
}

export function shadow(pen: Pen, x: number, radiusX: number, radiusY: number): void {
  oval(pen, { x, y: 0 }, radiusX, radiusY, { fill: '#00000048' });
}

export function eye(pen: Pen, [x, y]: Corner, radius: number, colour: string): void {
  disc(pen, { x, y }, radius, inked(colour, radius * 0.35));
  glow(pen, { x, y }, radius * 3.2, colour, 0.65);
  disc(pen, { x: x + radius * 0.2, y }, radius * 0.4, { fill: '#ffffff' });
}

export function markings(pen: Pen, outline: string, stroke: string, lineWidth: number): void {
  shape(pen, outline, { stroke, lineWidth });
}

/** A limb of even thickness. */
export function limb(pen: Pen, joints: readonly Corner[], colour: string, width: number, lineWidth = 2): void {
  line(pen, joints, INK, width + lineWidth * 2);
  line(pen, joints, colour, width);
}

/** A jointed leg that comes to a point. */
export function leg(pen: Pen, tones: Tones, [hip, knee, foot]: [Corner, Corner, Corner], width: number): void {
  const lineWidth = Math.min(1.4, 7 / width ** 1.3);
  const [alongX, alongY] = [foot[0] - knee[0], foot[1] - knee[1]];
  const share = (width * 0.65) / Math.hypot(alongX, alongY);
  const [acrossX, acrossY] = [-alongY * share, alongX * share];
  const shin: Corner[] = [[knee[0] + acrossX, knee[1] + acrossY], foot, [knee[0] - acrossX, knee[1] - acrossY]];
  polygon(pen, shin, inked(tones.skin, lineWidth));
  line(pen, [knee, foot], tones.light, width * 0.14);
  limb(pen, [hip, knee], tones.dark, width, lineWidth);
  line(pen, [hip, knee], tones.skin, width * 0.55);
  disc(pen, { x: knee[0], y: knee[1] }, width * 0.55, inked(tones.light, lineWidth * 0.7));
}

/** How far a leg has swung. Neighbours, and the two of a pair, step in turn. */
export function step(stride: number, side: number, index: number): number {
  return stride * side * (index % 2 ? -1 : 1);
}

import type { Vector } from '../../../kernel/vector';
import type { Contact } from './rink';

export interface Mover extends Vector {
  vx: number;
  vy: number;
}

/** `normal` points from `b` to `a`. A `bounce` of 1 keeps all the energy. Returns the speed at which they met. */
export function collide(a: Mover, massA: number, b: Mover, massB: number, normal: Vector, bounce: number): number {
  const closing = (b.vx - a.vx) * normal.x + (b.vy - a.vy) * normal.y;
  if (closing <= 0) return 0;
  const impulse = ((1 + bounce) * closing) / (1 / massA + 1 / massB);
  a.vx += (normal.x * impulse) / massA;
  a.vy += (normal.y * impulse) / massA;
  b.vx -= (normal.x * impulse) / massB;
  b.vy -= (normal.y * impulse) / massB;
  return closing;
}

/** Off something that does not move. */
export function rebound(mover: Mover, normal: Vector, bounce: number): void {
  const closing = -(mover.vx * normal.x + mover.vy * normal.y);
  if (closing <= 0) return;
  mover.vx += normal.x * closing * (1 + bounce);
  mover.vy += normal.y * closing * (1 + bounce);
}

export function pushOut(mover: Mover, contact: Contact | null, bounce: number): void {
  if (!contact) return;
  mover.x += contact.x * contact.depth;
  mover.y += contact.y * contact.depth;
  rebound(mover, contact, bounce);
}

/** The part of the way (dx, dy) at which a point first meets a circle: 0 if it is inside and going deeper, else Infinity. */
export function sweepCircle(from: Vector, dx: number, dy: number, centre: Vector, radius: number): number {
  const [x, y] = [from.x - centre.x, from.y - centre.y];
  const towards = x * dx + y * dy;
  if (towards >= 0) return Infinity;
  const outside = x * x + y * y - radius * radius;
  if (outside <= 0) return 0;
  const square = dx * dx + dy * dy;
  const discriminant = towards * towards - square * outside;
  return discriminant < 0 ? Infinity : (-towards - Math.sqrt(discriminant)) / square;
}

/** The same for a line across the way: `at` on one axis, and from `least` to `most` on the other. */
export function sweepLine(
  start: number,
  way: number,
  at: number,
  otherStart: number,
  otherWay: number,
  least: number,
  most: number,
): number {
  const part = (at - start) / way;
  const other = otherStart + otherWay * part;
  return part >= 0 && other >= least && other <= most ? part : Infinity;
}

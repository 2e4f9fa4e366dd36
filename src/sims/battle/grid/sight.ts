import type { Field } from './field';
import { type Body, cellsOf, distance, nearestCell, point } from './geometry';
import type { Cell, Unit } from '../schema';
import { rangeOf } from '../../crew/sheet';

/** Between the nearest cells of two bodies. Walls and shut doors block it, and it is the same in both directions. */
export function hasSight(field: Field, a: Body, b: Body): boolean {
  if (a.size !== 'large') return isLineClear(field, a.at, nearestCell(b, a.at));
  const apart = distance(a, b);
  return cellsOf(a).some(
    (cell) => distance(point(cell), b) === apart && isLineClear(field, cell, nearestCell(b, cell)),
  );
}

export function isWithin(field: Field, from: Body, target: Body, range: number): boolean {
  const apart = distance(from, target);
  return apart <= range && (apart <= 1 || hasSight(field, from, target));
}

export function isMelee(unit: Unit): boolean {
  return (unit.weapon?.type ?? 'melee') === 'melee';
}

export function canAttack(field: Field, unit: Unit, target: Body, from: Cell = unit.at): boolean {
  return isWithin(field, { at: from, size: unit.size }, target, rangeOf(unit));
}

/**
 * Walks every cell that the line between the two middles passes through, which is the same set from either end.
 * Through an exact corner, it takes a wall on both sides to block it.
 */
function isLineClear(field: Field, from: Cell, to: Cell): boolean {
  const isWall = (x: number, y: number) => field.blocksSight(x, y);
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const [dx, dy] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  let x = from[0];
  let y = from[1];
  for (let wentAcross = 0, wentDown = 0; wentAcross < across || wentDown < down;) {
    const lead = (1 + 2 * wentAcross) * down - (1 + 2 * wentDown) * across;
    if (lead === 0 && isWall(x + dx, y) && isWall(x, y + dy)) return false;
    if (lead <= 0) wentAcross += 1;
    if (lead >= 0) wentDown += 1;
    x = from[0] + dx * wentAcross;
    y = from[1] + dy * wentDown;
    if (isWall(x, y) && (x !== to[0] || y !== to[1])) return false;
  }
  return true;
}

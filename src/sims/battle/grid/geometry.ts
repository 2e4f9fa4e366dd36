import type { Cell, Size } from '../schema';

export const LARGE_SPAN = 4;

/** Anything that takes up cells. `at` is its top left. */
export interface Body {
  at: Cell;
  size: Size;
}

export function spanOf({ size }: Pick<Body, 'size'>): number {
  return size === 'large' ? LARGE_SPAN : 1;
}

export function point(at: Cell): Body {
  return { at, size: 'medium' };
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function cellsOf(body: Body): Cell[] {
  const span = spanOf(body);
  const cells: Cell[] = [];
  for (let dy = 0; dy < span; dy++) for (let dx = 0; dx < span; dx++) cells.push([body.at[0] + dx, body.at[1] + dy]);
  return cells;
}

/** Cells from `a` to `b` along one axis: negative if `b` comes first, and 0 if they overlap. */
export function offsetAlong(axis: 0 | 1, a: Body, b: Body): number {
  const ahead = b.at[axis] - (a.at[axis] + spanOf(a) - 1);
  const behind = a.at[axis] - (b.at[axis] + spanOf(b) - 1);
  return ahead > 0 ? ahead : behind > 0 ? -behind : 0;
}

/** Manhattan, between the nearest cells of the two. */
export function distance(a: Body, b: Body): number {
  if (a.size !== 'large' && b.size !== 'large') return Math.abs(a.at[0] - b.at[0]) + Math.abs(a.at[1] - b.at[1]);
  return Math.abs(offsetAlong(0, a, b)) + Math.abs(offsetAlong(1, a, b));
}

/** The cell of `body` that is nearest to `cell`. */
export function nearestCell(body: Body, cell: Cell): Cell {
  if (body.size !== 'large') return [body.at[0], body.at[1]];
  const [x, y] = cell;
  const last = spanOf(body) - 1;
  const [left, top] = body.at;
  return [Math.max(left, Math.min(x, left + last)), Math.max(top, Math.min(y, top + last))];
}

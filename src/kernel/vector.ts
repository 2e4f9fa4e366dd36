export interface Vector {
  x: number;
  y: number;
}

/** `Math.hypot` differs between engines, and `Math.sqrt` does not. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function between(a: Vector, b: Vector): number {
  return magnitude(b.x - a.x, b.y - a.y);
}

/** The point this far from `from`, on the way to `to`. */
export function along(from: Vector, to: Vector, distance: number): Vector {
  const share = distance / (between(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

// In feet from the centre. The home team attacks +x all match.
import { magnitude, type Vector } from '../../../kernel/vector';
import type { Side } from '../schema';

export const HALF_LENGTH = 100;
export const HALF_WIDTH = 42.5;
export const CORNER_RADIUS = 28;
export const GOAL_LINE = 89;
export const BLUE_LINE = 25;
export const NET_HALF_WIDTH = 3;
export const NET_DEPTH = 3.5;
export const POST_RADIUS = 0.25;
/** A goalie stays this near the goal line, and this near its middle. */
export const GOAL_AREA = { depth: 8, halfWidth: 6 };
export const FACEOFF_SPOTS = { endX: 69, middleX: 20, y: 22 };

export type Zone = 'defensive' | 'middle' | 'attacking';

/** Multiply an x by this to have it grow towards the net that the team attacks. */
export function attackOf(team: Side | null): 1 | -1 {
  return team === 'away' ? -1 : 1;
}

export function rivalOf(team: Side): Side {
  return team === 'home' ? 'away' : 'home';
}

export function netAttackedBy(team: Side): Vector {
  return { x: GOAL_LINE * attackOf(team), y: 0 };
}

export function zoneOf(team: Side | null, x: number): Zone {
  const forward = x * attackOf(team);
  return forward > BLUE_LINE ? 'attacking' : forward < -BLUE_LINE ? 'defensive' : 'middle';
}

/** The normal points out of the obstacle, and `depth` is how far in a circle reaches. */
export interface Contact extends Vector {
  depth: number;
}

export function boardContact(x: number, y: number, radius: number): Contact | null {
  const across = Math.abs(x) - (HALF_LENGTH - CORNER_RADIUS);
  const down = Math.abs(y) - (HALF_WIDTH - CORNER_RADIUS);
  const [outX, outY] = [Math.max(0, across), Math.max(0, down)];
  const out = magnitude(outX, outY);
  const depth = out + radius - CORNER_RADIUS;
  return depth > 0 ? { x: (-Math.sign(x) * outX) / out, y: (-Math.sign(y) * outY) / out, depth } : null;
}

/** With the nearer net, taken as a solid box. */
export function netContact(x: number, y: number, radius: number): Contact | null {
  const fromMiddle = Math.abs(x) - GOAL_LINE - NET_DEPTH / 2;
  const [across, down] = [Math.abs(fromMiddle) - NET_DEPTH / 2, Math.abs(y) - NET_HALF_WIDTH];
  if (across >= radius || down >= radius) return null;
  const [signX, signY] = [Math.sign(x) * (fromMiddle < 0 ? -1 : 1), y < 0 ? -1 : 1];
  const out = magnitude(Math.max(0, across), Math.max(0, down));
  if (out === 0)
    return across > down ? { x: signX, y: 0, depth: radius - across } : { x: 0, y: signY, depth: radius - down };
  return out < radius
    ? { x: (signX * Math.max(0, across)) / out, y: (signY * Math.max(0, down)) / out, depth: radius - out }
    : null;
}

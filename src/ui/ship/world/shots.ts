// A shot lands in the step it is fired, so its bolt is drawn over the steps before, from the weapon's charge.
import { itemAt } from '../../../kernel/lists';
import type { Side } from '../../../sims/ship/schema';
import type { Effect } from '../../kit/canvas/effects';
import { angleBetween, centreOf, type Point, pointBetween, pointToward } from '../../kit/canvas/geometry';
import { glow } from '../../kit/canvas/glow';
import type { Pen } from '../../kit/canvas/shapes';
import { stepFraction } from '../../kit/canvas/world-frame';
import { SIDE_COLOURS } from '../colours';
import { fight } from '../connection';
import { type Berths, deckToWindow, muzzleInWindow, shieldInWindow } from './berths';
import { paintBolt } from './bolt';
import type { Ellipse } from './hull/hull-shape';

const FLIGHT_STEPS = 18;
const MUZZLE_GLOW = { steps: 24, fadeSteps: 8, radius: 24 };
const MISS = { lifeMs: 450, distance: 900, veer: 0.3 };

const OPPONENTS: Record<Side, Side> = { player: 'enemy', enemy: 'player' };

export interface Flight {
  from: Point;
  to: Point;
  colour: string;
  scale: number;
}

/** The way of a shot at `side`. No rule aims it: the hull left picks a room, so that each hit lands somewhere new. */
export function flightAt(berths: Berths, side: Side, target: { hull: number; shields: number }): Flight {
  const [berth, shooter] = [berths[side], OPPONENTS[side]];
  const { rooms } = berth.deck;
  const from = muzzleInWindow(berths[shooter]);
  const room = centreOf(deckToWindow(berth, itemAt(rooms, target.hull % rooms.length)));
  const to = target.shields > 0 ? entryPoint(from, room, shieldInWindow(berth)) : room;
  return { from, to, colour: SIDE_COLOURS[shooter], scale: berth.scale };
}

export function paintShotsAt(pen: Pen, berths: Berths, side: Side): void {
  const { summary, status } = fight.scene();
  if (status !== 'realtime') return;
  for (const { stepsToFull } of summary[OPPONENTS[side]].weapons) {
    if (stepsToFull === null) continue;
    const stepsFlown = FLIGHT_STEPS - stepsToFull + stepFraction();
    if (stepsFlown < -MUZZLE_GLOW.steps) continue;
    const { from, to, colour, scale } = flightAt(berths, side, summary[side]);
    glow(
      pen,
      from,
      MUZZLE_GLOW.radius * scale,
      colour,
      1 - Math.abs(stepsFlown) / (stepsFlown < 0 ? MUZZLE_GLOW.steps : MUZZLE_GLOW.fadeSteps),
    );
    if (stepsFlown < 0) continue;
    paintBolt(pen, pointBetween(from, to, stepsFlown / FLIGHT_STEPS), angleBetween(from, to), colour, scale);
  }
}

export function flyPast({ from, to, colour, scale }: Flight): Effect {
  const angle = angleBetween(from, to) - MISS.veer;
  return {
    lifeMs: MISS.lifeMs,
    paint(pen, progress) {
      pen.globalAlpha = 1 - progress;
      paintBolt(pen, pointToward(to, angle, MISS.distance * scale * progress), angle, colour, scale);
    },
  };
}

/** Where a line from outside an ellipse to a point inside it crosses the edge. */
function entryPoint(from: Point, to: Point, { x, y, radiusX, radiusY }: Ellipse): Point {
  const start = { x: (from.x - x) / radiusX, y: (from.y - y) / radiusY };
  const way = { x: (to.x - from.x) / radiusX, y: (to.y - from.y) / radiusY };
  const a = way.x ** 2 + way.y ** 2;
  const b = start.x * way.x + start.y * way.y;
  const c = start.x ** 2 + start.y ** 2 - 1;
  return pointBetween(from, to, (-b - Math.sqrt(b * b - a * c)) / a);
}

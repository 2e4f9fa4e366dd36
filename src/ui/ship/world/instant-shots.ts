// Without flight a shot lands in the step it is fired, so its bolt is drawn over the steps before, from the charge.
import { itemAt } from '../../../kernel/lists';
import type { Side } from '../../../sims/ship/schema';
import { angleBetween, type Point, pointBetween } from '../../kit/canvas/geometry';
import { glow } from '../../kit/canvas/glow';
import type { Pen } from '../../kit/canvas/shapes';
import { stepFraction } from '../../kit/canvas/world-frame';
import { SIDE_COLOURS } from '../colours';
import { fight } from '../connection';
import { type Berth, type Berths, OPPONENTS } from './berths';
import { paintBolt } from './bolt';
import { reachToBubble, roomCentre } from './flights';
import { muzzleInWindow } from './mounts';

const FLIGHT_STEPS = 18;
const MUZZLE_GLOW = { steps: 24, fadeSteps: 8, radius: 24 };

/** No rule aims the shot: the hull left picks a room, so that each hit lands somewhere new. */
export function unaimedPoint(berth: Berth, hull: number): Point {
  const { rooms } = berth.deck;
  return roomCentre(berth, itemAt(rooms, hull % rooms.length).id);
}

export function paintInstantShotsAt(pen: Pen, berths: Berths, side: Side): void {
  const { summary } = fight.scene();
  const [berth, shooter] = [berths[side], OPPONENTS[side]];
  const colour = SIDE_COLOURS[shooter];
  summary[shooter].weapons.forEach(({ stepsToFull }, slot) => {
    if (stepsToFull === null) return;
    const stepsFlown = FLIGHT_STEPS - stepsToFull + stepFraction();
    if (stepsFlown < -MUZZLE_GLOW.steps) return;
    const [from, to] = [muzzleInWindow(berths[shooter], slot), unaimedPoint(berth, summary[side].hull)];
    const fadeSteps = stepsFlown < 0 ? MUZZLE_GLOW.steps : MUZZLE_GLOW.fadeSteps;
    glow(pen, from, MUZZLE_GLOW.radius * berth.scale, colour, 1 - Math.abs(stepsFlown) / fadeSteps);
    if (stepsFlown < 0) return;
    const reach = summary[side].shields > 0 ? reachToBubble(from, to, berth) : 1;
    paintBolt(
      pen,
      pointBetween(from, to, (reach * stepsFlown) / FLIGHT_STEPS),
      angleBetween(from, to),
      colour,
      berth.scale,
    );
  });
}

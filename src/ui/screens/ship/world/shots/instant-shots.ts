// Without flight a shot lands in the step it is fired, so its bolt is drawn over the steps before, from the charge.
import { itemAt } from '../../../../../kernel/lists';
import type { Side } from '../../../../../sims/ship/schema';
import { angleBetween, type Point, pointBetween } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import type { Pen } from '../../../../render/pen/shapes';
import { stepFraction } from '../../../../render/world-frame';
import { SIDE_COLOURS } from '../../../../theme/ship-colours';
import { fight } from '../../connection';
import { type Placement, type Placements, OPPONENTS } from '../placement';
import { paintBolt } from '../../../../art/bolt';
import { reachToBubble, roomCentre } from './flights';
import { muzzleInWindow } from '../mounts';

const FLIGHT_STEPS = 18;
const MUZZLE_GLOW = { steps: 24, fadeSteps: 8, radius: 24 };

/** No rule aims the shot: the hull left picks a room, so that each hit lands somewhere new. */
export function unaimedPoint(placement: Placement, hull: number): Point {
  const { rooms } = placement.deck;
  return roomCentre(placement, itemAt(rooms, hull % rooms.length).id);
}

export function paintInstantShotsAt(pen: Pen, placements: Placements, side: Side): void {
  const { summary } = fight.current();
  const [placement, shooter] = [placements[side], OPPONENTS[side]];
  const colour = SIDE_COLOURS[shooter];
  summary[shooter].weapons.forEach(({ stepsToFull }, slot) => {
    if (stepsToFull === null) return;
    const stepsFlown = FLIGHT_STEPS - stepsToFull + stepFraction();
    if (stepsFlown < -MUZZLE_GLOW.steps) return;
    const [from, to] = [muzzleInWindow(placements[shooter], slot), unaimedPoint(placement, summary[side].hull)];
    const fadeSteps = stepsFlown < 0 ? MUZZLE_GLOW.steps : MUZZLE_GLOW.fadeSteps;
    glow(pen, from, MUZZLE_GLOW.radius * placement.scale, colour, 1 - Math.abs(stepsFlown) / fadeSteps);
    if (stepsFlown < 0) return;
    const reach = summary[side].shields > 0 ? reachToBubble(from, to, placement) : 1;
    paintBolt(
      pen,
      pointBetween(from, to, (reach * stepsFlown) / FLIGHT_STEPS),
      angleBetween(from, to),
      colour,
      placement.scale,
    );
  });
}

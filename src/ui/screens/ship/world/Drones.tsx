// Both ships' drones. It loads only for a fight that has one.
import type { DroneSummary, ShipSummary } from '../../../../sims/ship/view/summary';
import { Drawing } from '../../../render/Drawing';
import { angleBetween, ORIGIN } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { disc, faded, INK, meter, type Pen, posed, shape } from '../../../render/pen/shapes';
import { stamp, stampShape, within } from '../../../render/stamp';
import { gameSteps } from '../../../render/world-frame';
import { PALETTE } from '../../../theme/palette';
import { SIDE_COLOURS } from '../../../theme/ship-colours';
import { fight } from '../connection';
import { dronePlace } from './mounts';
import { OPPONENTS, type Placements, SIDES } from './placement';

const BODIES: Record<DroneSummary['role'], string> = {
  attack: 'M16 0 3-6-4-15-12-13-7-4-11 0-7 4-12 13-4 15 3 6Z',
  defence: 'M-6-11H6L12-3H18V3H12L6 11H-6L-12 0Z',
  repair: 'M-7-7H5L12-8 7-2V2L12 8 5 7H-7Z',
  boarding: 'M19 0 8-4 9-13 3-7-2-14-4-7-12-12-10-4-14 0-10 4-12 12-4 7-2 14 3 7 9 13 8 4Z',
  hunter: 'M18-5H4L-2-9-15-12-8-3V3L-15 12-2 9 4 5H18L6 0Z',
  shield: 'M4-16Q20 0 4 16L6 8 2 4H-12V-4H2L6-8Z',
  hull: 'M-10-8H4L8-3 18 0 8 3 4 8H-10L-6 0Z',
};
const CANOPY = 'M8-30Q40 0 8 30Q28 0 8-30Z';
const HEALTH_BAR = { x: -12, y: -21, width: 24, height: 3 };
/** Radians a step, for one that has been knocked out. */
const TUMBLE = 0.08;

export default function Drones({ placements }: { placements: Placements }) {
  function paint(pen: Pen): void {
    const { summary, status } = fight.current();
    if (status === 'realtime') for (const side of SIDES) paintDrones(pen, placements, summary[side], gameSteps());
  }
  return <Drawing paint={paint} />;
}

function paintDrones(pen: Pen, placements: Placements, ship: ShipSummary, steps: number): void {
  const { hull, scale } = placements[ship.side];
  const [metal] = hull.look.metal;
  const colour = SIDE_COLOURS[ship.side];
  ship.drones.forEach(({ role, running, charge, room, isDown, isScreening, health }, slot) => {
    if (!running && !isDown) return;
    const at = dronePlace(placements, ship, slot, steps);
    const light = role === 'repair' && room ? PALETTE.power : colour;
    const strength = isDown ? 0 : 0.35 + Math.round((charge ?? 0) * 5) / 10;
    const angle = isDown ? steps * TUMBLE : angleBetween(at, placements[OPPONENTS[ship.side]]);
    posed(pen, { ...at, scale, angle, opacity: isDown ? 0.5 : 1 }, () => {
      stamp(pen, `${role} drone ${metal} ${colour} ${light} ${strength}`, within(20), (own) => {
        glow(own, ORIGIN, 20, light, strength);
        shape(own, BODIES[role], { fill: metal, stroke: INK, lineWidth: 1.5 });
        disc(own, ORIGIN, 4, { fill: isDown ? INK : colour, stroke: INK });
      });
      if (isScreening)
        stampShape(pen, CANOPY, within(32), { fill: faded(colour, 0.6), stroke: colour, lineWidth: 1.5 });
    });
    if (health !== undefined) posed(pen, { ...at, scale }, () => meter(pen, HEALTH_BAR, health, colour));
  });
}

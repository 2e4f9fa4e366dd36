// In feet from centre ice.
import {
  BLUE_LINE,
  CORNER_RADIUS,
  FACEOFF_SPOTS,
  GOAL_LINE,
  HALF_LENGTH,
  HALF_WIDTH,
  NET_DEPTH,
  NET_HALF_WIDTH,
} from '../../../../sims/hockey/physics/rink';
import { grown, ORIGIN } from '../../../render/geometry';
import { disc, type Pen, posed, rectangle, segment, shape, type Style } from '../../../render/pen/shapes';

export const ICE = { x: -HALF_LENGTH, y: -HALF_WIDTH, width: HALF_LENGTH * 2, height: HALF_WIDTH * 2 };
export const BOTH_WAYS = [-1, 1];
const CIRCLE_RADIUS = 15;
const THIN = 0.32;
const CREASE = 'M0-4H-4.5A6 6 0 0 0-4.5 4H0';
const TRAPEZOID = 'M0-11 11-14M0 11 11 14';
const HASH_MARKS = 'M-2.8 14.7v2M2.8 14.7v2M-6 1h4v3M6 1h-4v3';

interface Paints {
  red: string;
  blue: string;
  crease: string;
}

/** The rink's outline, so many feet outside the boards. It is left as the pen's path, to clip to. */
export function paintOutline(pen: Pen, beyond: number, style: Style): void {
  rectangle(pen, grown(ICE, beyond), style, CORNER_RADIUS + beyond);
}

export function paintMarkings(pen: Pen, { red, blue, crease }: Paints): void {
  const across = (x: number, colour: string, width: number) =>
    segment(pen, { x, y: -HALF_WIDTH }, { x, y: HALF_WIDTH }, colour, width);
  const thinRed = { stroke: red, lineWidth: THIN };
  pen.save();
  paintOutline(pen, 0, {});
  pen.clip();
  across(0, red, 1);
  disc(pen, ORIGIN, CIRCLE_RADIUS, { stroke: blue, lineWidth: THIN });
  disc(pen, ORIGIN, 1, { fill: blue });
  for (const facing of BOTH_WAYS)
    posed(pen, { facing }, () => {
      across(BLUE_LINE, blue, 1);
      posed(pen, { x: GOAL_LINE }, () => {
        shape(pen, CREASE, { ...thinRed, fill: crease });
        shape(pen, TRAPEZOID, thinRed);
      });
      across(GOAL_LINE, red, THIN);
      for (const wing of BOTH_WAYS) paintSpots(pen, FACEOFF_SPOTS.y * wing, red);
    });
  pen.restore();
}

export function paintNets(pen: Pen, frame: string, mesh: string): void {
  for (const facing of BOTH_WAYS)
    posed(pen, { x: GOAL_LINE * facing, facing }, () => {
      const [deep, wide] = [NET_DEPTH, NET_HALF_WIDTH];
      const outline = `M0 ${-wide}H1.5Q${deep} ${-wide} ${deep} -1V1Q${deep} ${wide} 1.5 ${wide}H0`;
      shape(pen, outline, { fill: mesh });
      shape(pen, 'M.9-3V3M1.8-3V3M2.7-2.6V2.6M0-2H3.2M0-1H3.5M0 0H3.5M0 1H3.5M0 2H3.2', {
        stroke: '#8fa3ba',
        lineWidth: 0.1,
      });
      shape(pen, outline, { stroke: frame, lineWidth: 0.5 });
    });
}

function paintSpots(pen: Pen, y: number, red: string): void {
  const spot = { x: FACEOFF_SPOTS.endX, y };
  disc(pen, { x: FACEOFF_SPOTS.middleX, y }, 1, { fill: red });
  disc(pen, spot, 1, { fill: red });
  disc(pen, spot, CIRCLE_RADIUS, { stroke: red, lineWidth: THIN });
  for (const angle of [0, Math.PI])
    posed(pen, { ...spot, angle }, () => shape(pen, HASH_MARKS, { stroke: red, lineWidth: THIN * 0.7 }));
}

// What the players are thinking, drawn on the ice.
import { attackOf, BLUE_LINE, HALF_LENGTH, HALF_WIDTH } from '../../../../sims/hockey/physics/rink';
import type { BodySummary } from '../../../../sims/hockey/summary';
import { type Camera, toWindow } from '../../../render/camera';
import { pointToward } from '../../../render/geometry';
import { disc, faded, type Pen, posed, rectangle, segment, shape } from '../../../render/pen/shapes';
import { tag } from '../../../render/pen/text';
import type { Moment } from './footage';
import type { Kits } from './kits';
import { ICE, paintOutline } from './markings';

const ZONE_TINT = 0.1;
/** An arrow starts clear of the body, and grows with the force. */
const ARROW = { clearFeet: 2.6, feetPerForce: 0.2, mostFeet: 8, leastForce: 1, colour: '#7a2fc0' };
const LANES = [
  { above: 0.66, colour: '#12914f' },
  { above: 0.33, colour: '#d18f00' },
  { above: -1, colour: '#c8364a' },
];

/** For the still layer. Each end takes the colour of the team that defends it. */
export function paintZones(pen: Pen, camera: Camera, kits: Kits): void {
  const name = (words: string, x: number, colour: string) =>
    tag(pen, words, toWindow(camera, { x, y: 3.6 - HALF_WIDTH }), colour);
  for (const team of ['home', 'away'] as const) {
    posed(pen, { ...camera, facing: -attackOf(team) }, () => {
      paintOutline(pen, 0, {});
      pen.clip();
      rectangle(pen, { ...ICE, x: BLUE_LINE, width: HALF_LENGTH }, { fill: faded(kits[team].jersey, ZONE_TINT) });
    });
    name(`${team.toUpperCase()} DEFENDS`, (-attackOf(team) * HALF_LENGTH) / 2, kits[team].text);
  }
  name('MIDDLE', 0, '#dfe8f3');
}

export function paintIntentions(pen: Pen, { bodies, summary, puck }: Moment, camera: Camera, kits: Kits): void {
  if (summary.phase !== 'play') return;
  for (const body of bodies) {
    const colour = faded(body.team ? kits[body.team].jersey : '#54657c', 0.55);
    segment(pen, toWindow(camera, body), toWindow(camera, body.goal), colour, 1);
    disc(pen, toWindow(camera, body.goal), 3, { stroke: colour, lineWidth: 1.5 });
    paintForce(pen, body, camera);
  }
  pen.save();
  pen.setLineDash([7, 6]);
  for (const { to, openness } of summary.lanes) {
    const receiver = bodies.find(({ id }) => id === to);
    const colour = LANES.find(({ above }) => openness > above)?.colour;
    if (receiver) segment(pen, toWindow(camera, puck), toWindow(camera, receiver), colour, 1 + openness * 2);
  }
  pen.restore();
}

function paintForce(pen: Pen, body: BodySummary, camera: Camera): void {
  const [force, angle] = [Math.hypot(body.steering.x, body.steering.y), Math.atan2(body.steering.y, body.steering.x)];
  if (force < ARROW.leastForce) return;
  const feet = ARROW.clearFeet + Math.min(force * ARROW.feetPerForce, ARROW.mostFeet);
  const tip = toWindow(camera, pointToward(body, angle, feet));
  segment(pen, toWindow(camera, body), tip, ARROW.colour, 2);
  posed(pen, { ...tip, angle }, () => shape(pen, 'M5 0-2-4V4Z', { fill: ARROW.colour }));
}

// All that moves on the ice, in window pixels.
import type { BodySummary } from '../../../../sims/hockey/summary';
import { type Camera, toWindow } from '../../../render/camera';
import { distanceBetween, pointToward } from '../../../render/geometry';
import { disc, INK, type Pen, posed, segment } from '../../../render/pen/shapes';
import { drawSprite } from '../../../render/sprite';
import { label } from '../../../render/pen/text';
import { PALETTE } from '../../../theme/palette';
import { isGuest } from '../names';
import { penaltySeat } from './arena';
import { figureOf } from './figures';
import { type Moment, TRAIL_STEPS } from './footage';
import type { Kits } from './kits';
import { BOTH_WAYS } from './markings';

/** In pixels to a foot: on a small rink, skaters stay large enough for their numbers. */
const LEAST_FIGURE_SCALE = 4.4;
const NUMBER = { size: 12, feetBack: 0.75 };
const SKATE_MARKS = { seconds: 0.27, apart: 0.65, stride: 0.3, stepsPerStride: 5, colour: '#7fa0c055' };
const CARRIER_RING = 3.7;
const GUEST = { halo: 3.2, nameAbove: 5.6 };
const PUCK = { radius: 0.7, leastPixels: 3 };
/** A puck that covers more feet than this in a step has been shot. */
const SHOT_PACE = 1.4;
const TRAIL = { shot: '#ff7a1a', pass: '#27405f' };

export function paintPlay(pen: Pen, moment: Moment, camera: Camera, kits: Kits): void {
  const { bodies, leaving, summary } = moment;
  const paintBodies = (some: BodySummary[], opacity: number) =>
    posed(pen, { opacity }, () => {
      for (const body of some) paintBody(pen, body, camera, kits);
    });
  paintSkateMarks(pen, moment, camera);
  const carrier = bodies.find(({ id }) => id === summary.puck.carrier);
  if (carrier?.team) {
    const ring = { stroke: kits[carrier.team].jersey, lineWidth: 2 };
    disc(pen, toWindow(camera, carrier), CARRIER_RING * figureScale(camera), ring);
  }
  paintGuest(pen, moment, camera);
  paintTrail(pen, moment, camera);
  paintBodies(leaving.bodies, leaving.opacity);
  paintBodies(bodies, 1 - leaving.opacity);
  paintPenalised(pen, moment, camera, kits);
  posed(pen, { opacity: 1 - leaving.opacity }, () => {
    const radius = Math.max(PUCK.leastPixels, PUCK.radius * camera.scale);
    disc(pen, toWindow(camera, moment.puck), radius, { fill: INK, stroke: '#ffffff', lineWidth: 1.2 });
  });
}

function paintGuest(pen: Pen, { bodies, summary }: Moment, camera: Camera): void {
  const guest = summary.home.players.find(isGuest) ?? summary.away.players.find(isGuest);
  const body = guest && bodies.find(({ id }) => id === guest.id);
  if (!body) return;
  const [at, scale] = [toWindow(camera, body), figureScale(camera)];
  disc(pen, at, GUEST.halo * scale, { fill: PALETTE.warn });
  label(pen, guest.name, { x: at.x, y: at.y - GUEST.nameAbove * scale }, PALETTE.warn, NUMBER.size);
}

function figureScale({ scale }: Camera): number {
  return Math.max(scale, LEAST_FIGURE_SCALE);
}

type Figure = Pick<BodySummary, 'x' | 'y' | 'team' | 'role' | 'number' | 'facing'>;

function paintBody(pen: Pen, body: Figure, camera: Camera, kits: Kits): void {
  const { team, role, number, facing } = body;
  const isGoalie = role === 'goalie';
  const [at, angle] = [toWindow(camera, body), Math.atan2(facing.y, facing.x)];
  const scale = isGoalie ? camera.scale : figureScale(camera);
  posed(pen, { ...at, angle, scale }, () =>
    drawSprite(pen, figureOf(role, team ? kits[team].jersey : INK, team === 'away', scale)),
  );
  if (number === null || scale < LEAST_FIGURE_SCALE) return;
  // Lightening drops the label's dark outline wherever it lies on the jersey.
  pen.globalCompositeOperation = 'lighten';
  label(pen, String(number), pointToward(at, angle, -NUMBER.feetBack * scale), '#ffffff', NUMBER.size);
  pen.globalCompositeOperation = 'source-over';
}

function paintSkateMarks(pen: Pen, { bodies, steps }: Moment, camera: Camera): void {
  const { seconds, apart, stride, stepsPerStride, colour } = SKATE_MARKS;
  pen.beginPath();
  bodies.forEach((body, index) => {
    const backwards = Math.atan2(-body.vy, -body.vx);
    const length = Math.hypot(body.vx, body.vy) * seconds * camera.scale;
    for (const foot of BOTH_WAYS) {
      const push = 1 + foot * stride * Math.sin(steps / stepsPerStride + index);
      const skate = pointToward(toWindow(camera, body), backwards + Math.PI / 2, foot * apart * camera.scale);
      const end = pointToward(skate, backwards + foot * 0.07 * push, length * push);
      pen.moveTo(skate.x, skate.y);
      pen.lineTo(end.x, end.y);
    }
  });
  pen.strokeStyle = colour;
  pen.lineWidth = 1;
  pen.stroke();
}

function paintTrail(pen: Pen, { trail, steps }: Moment, camera: Camera): void {
  pen.save();
  trail.forEach((to, index) => {
    const from = trail[index - 1];
    if (!from || !to.isLoose) return;
    const freshness = 1 - (steps - to.steps) / TRAIL_STEPS;
    const isShot = distanceBetween(from, to) / (to.steps - from.steps) > SHOT_PACE;
    const width = 1 + freshness * camera.scale * (isShot ? 0.9 : 0.5);
    pen.globalAlpha = freshness * (isShot ? 0.9 : 0.55);
    segment(pen, toWindow(camera, from), toWindow(camera, to), isShot ? TRAIL.shot : TRAIL.pass, width);
  });
  pen.restore();
}

function paintPenalised(pen: Pen, { summary }: Moment, camera: Camera, kits: Kits): void {
  for (const team of ['home', 'away'] as const)
    summary[team].players
      .filter(({ penaltySeconds }) => penaltySeconds > 0)
      .forEach(({ role, number }, index) =>
        paintBody(pen, { ...penaltySeat(team, index), team, role, number, facing: { x: 0, y: -1 } }, camera, kits),
      );
}

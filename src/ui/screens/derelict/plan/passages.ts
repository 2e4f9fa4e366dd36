import type { DerelictSummary } from '../../../../sims/derelict/summary';
import type { Camera } from '../../../render/camera';
import { angleBetween, boxAround, type Corner, pointToward } from '../../../render/geometry';
import { faded, INK, line, type Pen, posed, shape } from '../../../render/pen/shapes';
import { PALETTE } from '../../../theme/palette';
import { corridorsOf, type Passage, passagesAlong, roomsCalled, trailOf, wayBetween } from './places';
import { middleOf, overlaps, sightOf } from './camera';

const CORRIDOR = { share: 0.14, wall: 8, floor: '#26395a' };
const TRAIL = { colour: faded(PALETTE.ours, 0.6), dots: [0.1, 9], width: 3.5 };

export function paintCorridors(pen: Pen, camera: Camera, summary: DerelictSummary): void {
  const ways = waysInSight(corridorsOf(summary), camera);
  const width = camera.scale * CORRIDOR.share;
  for (const way of ways) line(pen, way, INK, width + CORRIDOR.wall);
  for (const way of ways) line(pen, way, CORRIDOR.floor, width);
  for (const from of summary.rooms)
    for (const to of roomsCalled(summary, from.sealed)) paintSealedDoor(pen, [from, to], camera.scale);
}

/** A striped bar, across the gap where a corridor would be. */
function paintSealedDoor(pen: Pen, [from, to]: Passage, scale: number): void {
  const [start, end] = [middleOf(from.at, scale), middleOf(to.at, scale)];
  const angle = angleBetween(start, end);
  posed(pen, { ...pointToward(start, angle, scale / 2), angle, scale: scale / 100 }, () => {
    shape(pen, 'M-12-7H12V7H-12Z', { fill: CORRIDOR.floor, stroke: INK, lineWidth: 2 });
    shape(pen, 'M-4-13H4V13H-4Z', { fill: PALETTE.warn, stroke: INK, lineWidth: 2 });
    shape(pen, 'M-4-10 4-5M-4-3 4 2M-4 4 4 9', { stroke: INK, lineWidth: 3 });
  });
}

export function paintTrail(pen: Pen, camera: Camera, summary: DerelictSummary): void {
  pen.save();
  pen.lineCap = 'round';
  pen.setLineDash(TRAIL.dots);
  for (const way of waysInSight(trailOf(summary), camera)) line(pen, way, TRAIL.colour, TRAIL.width);
  pen.restore();
}

/** It stops at the last door, with an arrow, to leave what is in that room in plain sight. */
export function paintRoute(pen: Pen, camera: Camera, summary: DerelictSummary): void {
  const passages = passagesAlong(roomsCalled(summary, [summary.room, ...(summary.plan?.route ?? [])]));
  const last = passages.pop();
  if (!last) return;
  const lastWay = cornersOf(last, camera.scale);
  const [end, before] = [middleOf(last[1].at, camera.scale), lastWay.at(-2) ?? [0, 0]];
  const angle = angleBetween({ x: before[0], y: before[1] }, end);
  const tip = pointToward(end, angle, -camera.scale * 0.46);
  pen.save();
  pen.setLineDash([9, 6]);
  for (const way of [...waysInSight(passages, camera), lastWay.with(-1, [tip.x, tip.y])])
    line(pen, way, PALETTE.warn, 3);
  pen.restore();
  posed(pen, { ...tip, angle }, () => shape(pen, 'M-7-9 9 0-7 9-3 0Z', { fill: PALETTE.warn, stroke: INK }));
}

function cornersOf([from, to]: Passage, scale: number): Corner[] {
  return wayBetween(from.at, to.at).map(({ x, y }) => [x * scale, y * scale]);
}

function waysInSight(passages: Passage[], camera: Camera): Corner[][] {
  const sight = sightOf(camera);
  return passages
    .map((passage) => cornersOf(passage, camera.scale))
    .filter((way) => overlaps(boxAround(way, camera.scale), sight));
}

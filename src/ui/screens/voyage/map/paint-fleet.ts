import { range } from '../../../../kernel/lists';
import { frontAt, MAP } from '../../../../sims/voyage/map/fleet';
import type { Box, Corner, Point } from '../../../render/geometry';
import { clipTo, faded, line, type Pen, polygon } from '../../../render/pen/shapes';
import { sizeOfTag, tag } from '../../../render/pen/text';
import { PALETTE } from '../../../theme/palette';
import { inFrame } from './layout';

const FRONT_PIECES = 48;
const HATCH = { gap: 22, width: 5 };
const TAG_MARGIN = 16;

/** The space that the fleet holds, and the line that it will reach after one more jump of `pace`. */
export function paintFleet(pen: Pen, frame: Box, fleetAt: number, pace: number): void {
  const front = frontOf(frame, fleetAt);
  const next = frontOf(frame, fleetAt + pace);
  pen.save();
  polygon(pen, behind(next), { fill: faded(PALETTE.harm, 0.05) });
  pen.setLineDash([8, 8]);
  line(pen, next, faded(PALETTE.harm, 0.55), 1.5);
  pen.setLineDash([]);
  polygon(pen, behind(front), { fill: faded(PALETTE.harm, 0.13) });
  line(pen, front, PALETTE.harm, 2);
  clipTo(pen, behind(front));
  paintHatching(pen, onFront(frame, fleetAt, 0.5).x);
  pen.restore();
  paintNames(pen, frame, fleetAt, pace);
}

function paintNames(pen: Pen, frame: Box, fleetAt: number, pace: number): void {
  const top = onFront(frame, fleetAt, 0);
  const name = top.x > 0 ? 'TARN’S FLEET' : '‹ TARN’S FLEET';
  const reach = sizeOfTag(name).width / 2 + TAG_MARGIN;
  tag(pen, name, { x: Math.max(reach, top.x - reach), y: top.y + 6 }, PALETTE.harm);
  const foot = onFront(frame, fleetAt + pace, 1);
  if (foot.x > reach / 2) tag(pen, 'NEXT JUMP', foot, PALETTE.harm);
}

function paintHatching(pen: Pen, right: number): void {
  const height = window.innerHeight;
  pen.beginPath();
  for (let x = -height; x < right; x += HATCH.gap) {
    pen.moveTo(x, height);
    pen.lineTo(x + height, 0);
  }
  pen.strokeStyle = faded(PALETTE.harm, 0.11);
  pen.lineWidth = HATCH.width;
  pen.stroke();
}

/** `share` runs from 0 at the top of the map to 1 at its foot. */
function onFront(frame: Box, fleetAt: number, share: number): Point {
  const y = share * MAP.height;
  return inFrame(frame, { x: frontAt(fleetAt, y), y });
}

/** From the top of the window to the bottom. */
function frontOf(frame: Box, fleetAt: number): Corner[] {
  return range(FRONT_PIECES + 1).map((piece) => {
    const { x, y } = onFront(frame, fleetAt, ((piece / FRONT_PIECES) * window.innerHeight - frame.y) / frame.height);
    return [x, y];
  });
}

function behind(front: Corner[]): Corner[] {
  const left = Math.min(0, ...front.map(([x]) => x));
  return [[left, 0], ...front, [left, window.innerHeight]];
}

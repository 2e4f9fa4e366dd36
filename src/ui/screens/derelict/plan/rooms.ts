import { __iconData as ban } from 'lucide-react/icons/ban';
import { __iconData as flame } from 'lucide-react/icons/flame';
import { __iconData as gem } from 'lucide-react/icons/gem';
import { __iconData as logIn } from 'lucide-react/icons/log-in';
import { __iconData as crate } from 'lucide-react/icons/package';
import { __iconData as skull } from 'lucide-react/icons/skull';
import { __iconData as warning } from 'lucide-react/icons/triangle-exclamation-point';
import { __iconData as wind } from 'lucide-react/icons/wind';
import { __iconData as zap } from 'lucide-react/icons/zap';
import { stamp } from '../../../render/stamp';
import { range } from '../../../../kernel/lists';
import type { RoomHazard } from '../../../../sims/derelict/schema';
import type { DerelictSummary, RoomSummary } from '../../../../sims/derelict/summary';
import { type Box, centreOf, grown, ORIGIN, type Size } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { icon, type IconData } from '../../../render/pen/icon';
import { noise } from '../../../render/scatter';
import { disc, INK, type Pen, posed, rectangle, shape } from '../../../render/pen/shapes';
import { label, tag } from '../../../render/pen/text';
import { PALETTE } from '../../../theme/palette';
import { interfaceZoom } from '../../../theme/zoom';
import { FURNISHINGS, furnishingOf, paintFurniture } from '../furniture/paint-furniture';
import { threatOf } from './threat';

const CORNER = 9;
const TILES = 4;
const FLOOR = { lit: '#1d2d46', dark: '#0a101b', tile: '#ffffff0a', wall: '#7f97b5' };
const NAME = { size: 12, letterWidth: 7.6 };
/** Crates, a console, barrels and bunks, drawn from the bottom left of a room 100 wide. */
const FITTINGS = [
  'M0 0V-13H13V0ZM15 0V-9H24V0ZM0-13 13 0',
  'M0 0V-22H7V-7H26V0Z',
  'M0-6a6 6 0 1 0 0-.1ZM13-5a5 5 0 1 0 0-.1Z',
  'M0 0V-10H27V0ZM7 0V-10',
];

const HAZARD_MARKS: Record<RoomHazard, [IconData, string]> = {
  vacuum: [wind, PALETTE.ours],
  fire: [flame, PALETTE.theirs],
  live_cable: [zap, PALETTE.warn],
};

export function paintFloor(pen: Pen, box: Box, room: RoomSummary, summary: DerelictSummary): void {
  const isLit = room.status === 'cleared';
  const threat = threatOf(room, summary.threshold);
  const colour = room.id === summary.room ? PALETTE.ours : room.isVault ? PALETTE.ion : (threat?.colour ?? FLOOR.wall);
  rectangle(pen, box, { fill: isLit ? FLOOR.lit : FLOOR.dark, stroke: INK, lineWidth: 7 }, CORNER);
  const furnishing = room.status === 'unknown' ? null : furnishingOf(room);
  if (furnishing) posed(pen, { opacity: brightnessOf(room) }, () => stampFurniture(pen, grown(box, -2), furnishing));
  else if (isLit) paintFittings(pen, grown(box, -4), room);
  if (!isLit)
    glow(pen, centreOf(box), box.width * 0.55, colour, room.isVault ? 0.45 : room.monsters?.length ? 0.3 : 0.08);
  pen.setLineDash(isLit ? [] : [7, 6]);
  rectangle(pen, box, { stroke: colour, lineWidth: 2 }, CORNER);
  pen.setLineDash([]);
}

/** The name, the badge, and signs of what is or was there. */
export function paintSigns(pen: Pen, box: Box, room: RoomSummary, summary: DerelictSummary): void {
  const middle = centreOf(box);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const inset = 13 * interfaceZoom();
  const isLit = room.status === 'cleared';
  label(pen, fitted(room.name, box), { x: middle.x, y: box.y + inset }, isLit ? PALETTE.text : PALETTE.dim, NAME.size);
  if (room.isVault && room.status === 'unknown') icon(pen, gem, middle, box.width * 0.3, PALETTE.ion);
  if (isLit && !furnishingOf(room)) {
    const mark = markOf(room, summary);
    if (mark) icon(pen, mark, { x: right - 16, y: bottom - 16 }, 18, PALETTE.dim);
  }
  const threat = threatOf(room, summary.threshold);
  if (!threat) return;
  tag(pen, threat.badge, { x: middle.x, y: bottom - inset }, threat.colour);
  const warnings = room.status === 'shunned' ? [ban] : range(threat.warnings).map(() => warning);
  warnings.forEach((mark, index) => paintStud(pen, mark, right, box.y + 4 + index * 23, threat.colour));
  const contents: [IconData, string][] = [];
  if (room.hazard) contents.push(HAZARD_MARKS[room.hazard]);
  if (room.isVault) contents.push([gem, PALETTE.ion]);
  else if (room.hasSalvage) contents.push([crate, PALETTE.text]);
  contents.forEach(([mark, colour], index) => {
    if (room.monsters?.length || furnishingOf(room)) paintStud(pen, mark, box.x, box.y + 4 + index * 23, colour);
    else icon(pen, mark, { x: middle.x + (index - (contents.length - 1) / 2) * 34, y: middle.y }, 26, colour);
  });
}

function markOf(room: RoomSummary, { path, fights }: DerelictSummary): IconData | null {
  if (room.id === path[0]) return logIn;
  return fights.some((fight) => fight.room === room.id) ? skull : null;
}

function paintStud(pen: Pen, mark: IconData, x: number, y: number, colour: string): void {
  disc(pen, { x, y }, 11, { fill: INK, stroke: colour });
  icon(pen, mark, { x, y }, 14, colour);
}

/** A room is dark until the team or the ship has lit it, and stays dim behind monsters so that they stand out. */
function brightnessOf({ status, exits, monsters }: RoomSummary): number {
  if (status === 'cleared') return 1;
  return monsters?.length ? 0.35 : exits ? 0.85 : 0.55;
}

function stampFurniture(pen: Pen, floor: Box, name: string): void {
  const [own, furnishing] = [{ ...floor, ...ORIGIN }, FURNISHINGS.get(name)];
  if (!furnishing) return;
  posed(pen, { x: floor.x, y: floor.y }, () =>
    stamp(pen, `furniture ${name} ${floor.width} ${floor.height}`, own, (sprite) =>
      paintFurniture(sprite, furnishing, own),
    ),
  );
}

function paintFittings(pen: Pen, floor: Box, { at }: RoomSummary): void {
  const own = { ...floor, ...ORIGIN };
  posed(pen, { x: floor.x, y: floor.y }, () =>
    stamp(pen, `room tiles ${floor.width} ${floor.height}`, own, (sprite) => paintTiles(sprite, own)),
  );
  glow(pen, centreOf(floor), floor.width * 0.55, PALETTE.ours, 0.1);
  const fitting = FITTINGS[Math.floor(noise(at[0] * 5 + at[1] * 17) * FITTINGS.length)] ?? '';
  posed(pen, { x: floor.x + 3, y: floor.y + floor.height - 3, scale: floor.width / 100 }, () =>
    shape(pen, fitting, { fill: '#3a4f70', stroke: '#0d1626' }),
  );
}

function paintTiles(pen: Pen, floor: Size): void {
  const [width, height] = [floor.width / TILES, floor.height / TILES];
  for (const index of range(TILES * TILES)) {
    const [x, y] = [(index % TILES) * width, Math.floor(index / TILES) * height];
    rectangle(pen, grown({ x, y, width, height }, -1), { fill: FLOOR.tile });
  }
}

function fitted(name: string, { width }: Box): string {
  const most = Math.floor(width / interfaceZoom() / NAME.letterWidth) - 1;
  return (name.length > most ? `${name.slice(0, most - 1)}…` : name).toUpperCase();
}

// Whatever is in the air, worked out afresh each frame from the animation.
import type { DamageType } from '../../../../sims/crew/schema';
import { isSameCell } from '../../../../sims/battle/grid/geometry';
import type { BattleSummary } from '../../../../sims/battle/summary';
import { toWindow } from '../../../render/camera';
import { angleBetween, distanceBetween, type Point, pointBetween, pointToward } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { noise } from '../../../render/scatter';
import { disc, faded, lineThrough, type Pen, segment } from '../../../render/pen/shapes';
import type { Label } from '../../../render/labels';
import { PALETTE } from '../../../theme/palette';
import { range } from '../../../../kernel/lists';
import type { Playhead } from '../playback/playback';
import { progressOf } from '../playback/round-animation';
import { tagAt } from './markings/markings';
import { SIDE_COLOURS } from './bodies';
import { BODY_WIDTHS, placeOf, unitCalled } from './places';
import { type BoardCamera, isInFrame, middleOf } from './camera';

export const DAMAGE_COLOURS: Record<DamageType, string> = {
  kinetic: PALETTE.warn,
  heat: '#ff7a3c',
  shock: '#8fdcff',
  toxic: '#a6d65c',
};

const NAME_LINGERS_MS = 400;
const VOLLEY_ARROWS = 7;
const ARC_KINKS = 8;

/** Adds the name of each ability or item in use to `tags`. */
export function paintBolts(
  pen: Pen,
  camera: BoardCamera,
  shown: BattleSummary,
  { animation, nowMs }: Playhead,
  tags: Label[],
): void {
  for (const beat of animation.beats) {
    const { event } = beat.logged;
    if (beat.startMs > nowMs) break;
    const unit = nowMs < beat.endMs + NAME_LINGERS_MS && 'to' in event && unitCalled(shown, event.unit);
    if (!unit) continue;
    const progress = progressOf(beat, nowMs);
    const from = toWindow(camera, placeOf(shown, unit));
    if (event.kind === 'ability_used' || event.kind === 'item_used') {
      const to = toWindow(camera, middleOf({ at: event.to, size: 'medium' }));
      const isOwnCell = isSameCell(event.from, event.to);
      const colour = SIDE_COLOURS[unit.side];
      if (progress < 1 && !unit.troops)
        paintLob(pen, { from, to: isOwnCell ? from : to, progress, colour, cell: camera.scale });
      const below = { x: from.x, y: from.y + (BODY_WIDTHS[unit.size] * camera.scale) / 2 + 12 };
      if (isInFrame(camera, from)) tags.push(tagAt(camera, below, event.name, colour));
    }
    const { weapon } = unit;
    if ((event.kind !== 'hit' && event.kind !== 'miss') || !(progress < 1) || !weapon || weapon.type === 'melee')
      continue;
    const target = unitCalled(shown, event.target) ?? unit;
    const mark = toWindow(camera, placeOf(shown, { ...target, at: event.to }));
    const angle = angleBetween(from, mark);
    const flight = {
      from: pointToward(from, angle, BODY_WIDTHS[unit.size] * camera.scale * 0.5),
      to: event.kind === 'miss' ? pointToward(mark, angle + 1, camera.scale * 0.55) : mark,
      progress,
      colour: DAMAGE_COLOURS[weapon.damageType],
      cell: camera.scale,
    };
    if (unit.troops) paintVolley(pen, flight);
    else if (weapon.damageType === 'shock') paintArc(pen, flight);
    else if (weapon.type === 'magic' || weapon.damageType === 'toxic') paintLob(pen, flight);
    else paintTracer(pen, flight);
  }
}

interface Flight {
  from: Point;
  to: Point;
  progress: number;
  colour: string;
  cell: number;
}

function paintTracer(pen: Pen, { from, to, progress, colour, cell }: Flight): void {
  const [tail, head] = [pointBetween(from, to, Math.max(0, progress - 0.3)), pointBetween(from, to, progress)];
  glow(pen, from, cell * 0.45, colour, 1 - progress * 2);
  segment(pen, tail, head, faded(colour, 0.6), cell * 0.08);
  segment(pen, pointBetween(tail, head, 0.4), head, '#ffffff', cell * 0.03);
  glow(pen, head, cell * 0.3, colour);
}

function paintVolley(pen: Pen, { from, to, progress, cell }: Flight): void {
  for (const arrow of range(VOLLEY_ARROWS)) {
    const { x, y } = pointBetween(from, to, progress);
    const rise = Math.sin(progress * Math.PI) * cell * 0.4;
    const head = pointToward({ x, y: y - rise }, arrow * 2.4, noise(arrow) * cell * 0.35);
    segment(pen, pointToward(head, angleBetween(to, from), cell * 0.25), head, '#fff3d6', 1.5);
  }
}

function paintArc(pen: Pen, { from, to, progress, colour, cell }: Flight): void {
  const across = angleBetween(from, to) + Math.PI / 2;
  const kinks = range(ARC_KINKS + 1).map((kink) => {
    const stray = kink % ARC_KINKS === 0 ? 0 : noise(kink + Math.floor(progress * 5) * 17) - 0.5;
    return pointToward(
      pointBetween(from, to, (kink / ARC_KINKS) * Math.min(1, progress * 2)),
      across,
      stray * cell * 0.4,
    );
  });
  lineThrough(pen, kinks, faded(colour, 0.5), cell * 0.09);
  lineThrough(pen, kinks, '#ffffff', cell * 0.025);
  glow(pen, from, cell * 0.4, colour);
}

function paintLob(pen: Pen, { from, to, progress, colour, cell }: Flight): void {
  const placeAt = (share: number) =>
    pointToward(
      pointBetween(from, to, share),
      -Math.PI / 2,
      Math.sin(share * Math.PI) * distanceBetween(from, to) * 0.15,
    );
  for (const ember of range(5))
    glow(pen, placeAt(Math.max(0, progress - ember * 0.05)), cell * (0.34 - ember * 0.05), colour, 1 - ember * 0.15);
  disc(pen, placeAt(progress), cell * 0.06, { fill: '#ffffff' });
}

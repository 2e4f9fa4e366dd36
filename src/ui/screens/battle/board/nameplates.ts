import { clamp } from '../../../../kernel/vector';
import type { Size } from '../../../../sims/battle/schema';
import { paintEffectMark } from '../../../art/creatures/effect-marks';
import { toWindow } from '../../../render/camera';
import { type Box } from '../../../render/geometry';
import { meter, type Pen, posed, rectangle } from '../../../render/pen/shapes';
import { label } from '../../../render/pen/text';
import { PALETTE } from '../../../theme/palette';
import type { UnitPose } from './poses';
import { type BoardCamera, isInFrame } from './camera';
import { shortName } from '../short-name';

/** In cells: the bar's width, and how far above the unit's middle it is. */
const BARS: Record<Size, { width: number; rise: number }> = {
  small: { width: 0.34, rise: 0.22 },
  medium: { width: 0.7, rise: 0.42 },
  large: { width: 2.2, rise: 1.68 },
};
const NAME = { size: 12, letterWidth: 6.4, gap: 4, leastCell: 44 };
const LEAST_CELL_FOR_BARS = 14;
const LEAST_CELL_FOR_MEN = 28;
const MOST_MARKS = 4;
const LOW_HEALTH = 0.3;

/** `named` are always named. So are the crew and the large, where there is room. */
export function paintNameplates(pen: Pen, camera: BoardCamera, poses: UnitPose[], named: (string | null)[]): void {
  const plates = poses
    .filter(({ at }) => isInFrame(camera, toWindow(camera, at)))
    .map((unitPose) => ({ unitPose, bar: barOf(camera, unitPose), isNamed: named.includes(unitPose.unit.id) }));
  if (camera.scale >= LEAST_CELL_FOR_BARS)
    for (const { unitPose, bar } of plates)
      posed(pen, { opacity: unitPose.presence }, () => paintHealth(pen, camera, unitPose, bar));

  const written: Box[] = [];
  for (const { unitPose, bar, isNamed } of plates.toSorted((a, b) => Number(b.isNamed) - Number(a.isNamed))) {
    const { name, size, status, side, troops } = unitPose.unit;
    const hasRoom =
      size === 'large' ||
      (size === 'medium' && (side === 'player' || troops !== undefined) && camera.scale >= NAME.leastCell);
    if (status !== 'active' || !(isNamed || hasRoom)) continue;
    const words = troops
      ? shortName(name)
      : side === 'player' && name.length * NAME.letterWidth > bar.width * 1.6
        ? name.replace(/ \D.*/, '')
        : name;
    const above = { x: bar.x + bar.width / 2, y: bar.y - 8, width: words.length * NAME.letterWidth, height: NAME.size };
    // A battalion fills its cell, so a name goes above or below its own, wherever there is not another.
    const isFree = (spot: Box) =>
      !plates.some((other) => other.unitPose !== unitPose && covers(camera, other.unitPose, spot));
    const box = troops
      ? ([above, { ...above, y: bar.y + camera.scale + 2 }].find(isFree) ?? (isNamed && above))
      : above;
    if (!box) continue;
    const isClear = (other: Box) =>
      Math.abs(other.x - box.x) * 2 > other.width + box.width + NAME.gap * 2 || Math.abs(other.y - box.y) > box.height;
    if (!written.every(isClear)) continue;
    written.push(box);
    label(pen, words, box, side === 'player' ? PALETTE.text : '#ffd9c8', NAME.size);
  }
}

function covers(camera: BoardCamera, { unit, at }: UnitPose, spot: Box): boolean {
  const { x, y } = toWindow(camera, at);
  return unit.status === 'active' && Math.max(Math.abs(x - spot.x), Math.abs(y - spot.y)) < camera.scale / 2;
}

function barOf(camera: BoardCamera, { unit, at }: UnitPose): Box {
  const { width, rise } = BARS[unit.size];
  const { x, y } = toWindow(camera, { x: at.x - width / 2, y: at.y - rise });
  const height = Math.round(clamp(width * camera.scale * 0.1, 2, 6));
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width * camera.scale), height };
}

function paintHealth(pen: Pen, camera: BoardCamera, { unit, health }: UnitPose, bar: Box): void {
  const shareOf = (amount: number) => clamp(amount / unit.maxHealth, 0, 1);
  const share = shareOf(Math.min(health, unit.health));
  const ownColour = share < LOW_HEALTH ? PALETTE.harm : PALETTE.power;
  meter(pen, bar, shareOf(Math.max(health, unit.health)), '#ffffff');
  rectangle(pen, { ...bar, width: bar.width * share }, { fill: unit.side === 'player' ? ownColour : PALETTE.theirs });
  if (unit.troops && camera.scale >= LEAST_CELL_FOR_MEN)
    label(
      pen,
      String(Math.max(0, Math.ceil(unit.health))),
      { x: bar.x + bar.width - 4, y: bar.y + bar.height + 8 },
      '#ffffff',
      NAME.size,
    );
  const size = clamp(camera.scale * (unit.size === 'small' ? 0.16 : 0.23), 9, 20);
  unit.effects.slice(0, MOST_MARKS).forEach((effect, index) => {
    const at = { x: bar.x + size * 0.2, y: bar.y + bar.height + 2 + size * (index * 0.9 + 0.5) };
    paintEffectMark(pen, effect, at, size);
  });
}

import { clamp } from '../../../../kernel/vector';
import type { Size } from '../../../../sims/battle/schema';
import { paintEffectMark } from '../../../art/creatures/effect-marks';
import { toWindow } from '../../../render/camera';
import { type Box, centreOf, grown } from '../../../render/geometry';
import type { Label } from '../../../render/labels';
import { meter, type Pen, posed, rectangle } from '../../../render/pen/shapes';
import { PALETTE } from '../../../theme/palette';
import type { UnitPose } from './poses';
import type { BoardCamera } from './camera';
import { shortName } from '../short-name';

/** In cells: the bar's width, and how far above the unit's middle it is. */
const BARS: Record<Size, { width: number; rise: number }> = {
  small: { width: 0.34, rise: 0.22 },
  medium: { width: 0.7, rise: 0.42 },
  large: { width: 2.2, rise: 1.68 },
};
/** In cells: how much of a unit, each way from its middle, no label should hide. A large one has room to spare. */
const CLEAR: Record<Size, number> = { small: 0.22, medium: 0.42, large: 1 };
/** In pixels. */
const NAME = { letterWidth: 6.4, offset: 8, reach: 12, leastCell: 44 };
const LEAST_CELL_FOR_BARS = 14;
const LEAST_CELL_FOR_MEN = 28;
const MOST_MARKS = 4;
const LOW_HEALTH = 0.3;

export function paintHealthBars(pen: Pen, camera: BoardCamera, poses: UnitPose[]): void {
  if (camera.scale < LEAST_CELL_FOR_BARS) return;
  for (const unitPose of poses)
    posed(pen, { opacity: unitPose.presence }, () => paintHealth(pen, camera, unitPose, barOf(camera, unitPose)));
}

export function bodyBox(camera: BoardCamera, { unit, at }: UnitPose): Box {
  return grown({ ...toWindow(camera, at), width: 0, height: 0 }, CLEAR[unit.size] * camera.scale);
}

/** `named` are always named. So are the crew and the large, where there is room. */
export function nameplatesOf(camera: BoardCamera, poses: UnitPose[], named: (string | null)[]): Label[] {
  const isNamed = ({ unit }: UnitPose) => named.includes(unit.id);
  const hasRoom = ({ unit: { size, side, troops } }: UnitPose) =>
    size === 'large' ||
    (size === 'medium' && (side === 'player' || troops !== undefined) && camera.scale >= NAME.leastCell);
  const counted = camera.scale >= LEAST_CELL_FOR_MEN ? poses.filter(({ unit }) => unit.troops) : [];
  return [
    ...counted.map((unitPose) => menOf(camera, unitPose)),
    ...poses.filter(isNamed).map((unitPose) => nameOf(camera, unitPose, true)),
    ...poses.filter((other) => !isNamed(other) && hasRoom(other)).map((unitPose) => nameOf(camera, unitPose, false)),
  ];
}

/** Above its unit or below it, wherever there is not another. One that is asked for goes as far as it has to. */
function nameOf(camera: BoardCamera, unitPose: UnitPose, isAskedFor: boolean): Label {
  const { name, side, troops } = unitPose.unit;
  const bar = barOf(camera, unitPose);
  const isLong = side === 'player' && name.length * NAME.letterWidth > bar.width * 1.6;
  const { x, y } = centreOf(bodyBox(camera, unitPose));
  const about = grown({ x, y, width: 0, height: 0 }, y - bar.y);
  return {
    kind: 'bare',
    words: troops ? shortName(name) : isLong ? name.replace(/ \D.*/, '') : name,
    colour: side === 'player' ? PALETTE.text : '#ffd9c8',
    about,
    spots: [about.y - NAME.offset, about.y + about.height + NAME.offset].map((row) => ({ x, y: row })),
    reach: isAskedFor ? Math.max(NAME.leastCell, camera.scale) + NAME.reach * 2 : NAME.reach,
    covers: isAskedFor ? 'if_it_must' : 'never',
  };
}

/** Under the end of a battalion's bar, and inside its own cell. */
function menOf(camera: BoardCamera, unitPose: UnitPose): Label {
  const { x, y, width, height } = barOf(camera, unitPose);
  const words = String(Math.max(0, Math.ceil(unitPose.unit.health)));
  const spots = [{ x: x + width - words.length * 2.5, y: y + height + NAME.offset }];
  return { kind: 'bare', words, colour: '#ffffff', spots, reach: NAME.reach, covers: 'freely' };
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
  const size = clamp(camera.scale * (unit.size === 'small' ? 0.16 : 0.23), 9, 20);
  unit.effects.slice(0, MOST_MARKS).forEach((effect, index) => {
    const at = { x: bar.x + size * 0.2, y: bar.y + bar.height + 2 + size * (index * 0.9 + 0.5) };
    paintEffectMark(pen, effect, at, size);
  });
}

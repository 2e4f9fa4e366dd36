import { idleMs } from '../../../render/ambient';
import { LARGE_SPAN } from '../../../../sims/battle/grid/geometry';
import type { Side, Size, Unit } from '../../../../sims/battle/schema';
import type { Motion } from '../../../art/creatures/anatomy';
import { paintBattalion, type TroopType } from '../../../art/creatures/battalion';
import { CREATURE_BOX, lookOf, paintCreature, stampCreature } from '../../../art/creatures/paint-creature';
import { unitLookOf } from '../../../art/faces/figure-of';
import { toWindow } from '../../../render/camera';
import { FULL_TURN, grown, type Point } from '../../../render/geometry';
import { noise } from '../../../render/scatter';
import { disc, faded, oval, type Pen, posed, rectangle } from '../../../render/pen/shapes';
import { PALETTE } from '../../../theme/palette';
import { BODY_WIDTHS } from './places';
import type { UnitPose } from './poses';
import { type BoardCamera, isInFrame } from './camera';

export const SIDE_COLOURS: Record<Side, string> = { player: PALETTE.ours, enemy: PALETTE.theirs };

const CREATURE_GRID = 100;
/** Limbs and weapons reach past the body. */
const OVERHANG: Record<Size, number> = { small: 1.3, medium: 1.45, large: 0.98 };
/** With more than this in sight, all but the large keep one pose, and those of a kind share a sprite. */
const MOST_ANIMATED = 24;
const FALL = { angle: 1.3, shrink: 0.35 };
const HIDDEN_OPACITY = 0.45;

export function paintBodies(pen: Pen, camera: BoardCamera, poses: UnitPose[], selected: string[]): void {
  const inSight = poses.filter(({ at }) => isInFrame(camera, toWindow(camera, at), camera.scale * LARGE_SPAN));
  for (const unitPose of inSight) paintStand(pen, camera, unitPose, selected.includes(unitPose.unit.id));
  for (const unitPose of inSight) {
    const { troops, size } = unitPose.unit;
    if (troops) paintTroops(pen, camera, unitPose, troops.type);
    else paintUnit(pen, camera, unitPose, inSight.length > MOST_ANIMATED && size !== 'large');
  }
}

/** What is left where someone fell. */
export function paintStain(pen: Pen, camera: BoardCamera, unit: Unit, at: Point): void {
  const radius = BODY_WIDTHS[unit.size] * camera.scale * 0.36;
  for (let blot = 0; blot < 5; blot++) {
    const stray = (salt: number) => (noise(phaseOf(unit) + blot * 3 + salt) - 0.5) * radius * 1.8;
    const centre = { x: at.x + stray(0), y: at.y + stray(1) };
    disc(pen, centre, radius / (1 + blot * 0.6), { fill: faded(lookOf(unit).skin, 0.07) });
  }
}

/** A shadow, and a ring in the colour of its side. An enemy’s is broken, for those who cannot tell the colours apart. */
function paintStand(pen: Pen, camera: BoardCamera, { unit, at, presence }: UnitPose, isSelected: boolean): void {
  const colour = SIDE_COLOURS[unit.side];
  const centre = toWindow(camera, at);
  const radius = (BODY_WIDTHS[unit.size] * camera.scale) / 2;
  const ring = isSelected
    ? { fill: faded(colour, 0.2), stroke: colour, lineWidth: 2.5 }
    : { fill: faded(colour, camera.scale < 20 ? 0.7 : 0.06), stroke: faded(colour, 0.7), lineWidth: 1.5 };
  posed(pen, { opacity: presence }, () => {
    if (unit.side === 'enemy') pen.setLineDash([5, 5]);
    if (unit.troops) {
      const ground = { ...ring, fill: faded(colour, 0.28), stroke: faded(colour, isSelected ? 1 : 0.6) };
      return rectangle(pen, grown({ ...centre, width: 0, height: 0 }, camera.scale * 0.46), ground, camera.scale / 6);
    }
    if (unit.size === 'large')
      rectangle(pen, grown({ ...centre, width: 0, height: 0 }, radius - 3), ring, camera.scale / 8);
    else disc(pen, centre, radius * (unit.size === 'small' ? 1.1 : 1.3), ring);
    const shade = unit.size === 'large' ? radius * 0.6 : radius * 0.9;
    oval(pen, { x: centre.x + shade * 0.1, y: centre.y + shade * 0.25 }, shade, shade * 0.85, { fill: '#00000055' });
  });
}

function paintTroops(pen: Pen, camera: BoardCamera, unitPose: UnitPose, type: TroopType): void {
  const { unit, at, angle, health } = unitPose;
  const pose = {
    ...toWindow(camera, at),
    scale: camera.scale / CREATURE_GRID,
    facing: Math.cos(angle) < 0 ? -1 : 1,
    opacity: opacityOf(unitPose),
  };
  const battalion = { type, accent: lookOf(unit).accent, strength: health / unit.maxHealth };
  posed(pen, pose, () =>
    paintMoving(pen, unitPose, `${battalion.strength}`, (own, motion) => paintBattalion(own, battalion, motion)),
  );
}

function paintUnit(pen: Pen, camera: BoardCamera, unitPose: UnitPose, isInCrowd: boolean): void {
  const { unit, at, presence } = unitPose;
  const [look, weapon] = [unitLookOf(unit), unit.weapon?.type ?? null];
  const fall = unit.status === 'dead' ? 1 - presence : 0;
  const angle = unitPose.angle + fall * FALL.angle;
  const scale = (BODY_WIDTHS[unit.size] * OVERHANG[unit.size] * camera.scale) / CREATURE_GRID;
  posed(pen, { ...toWindow(camera, at), scale: scale * (1 - fall * FALL.shrink), opacity: opacityOf(unitPose) }, () => {
    if (isInCrowd) return posed(pen, { angle }, () => stampCreature(pen, look, 0, weapon));
    // The angle is painted into the sprite, since a turned copy costs several times as much as an upright one.
    paintMoving(pen, unitPose, `${angle} ${weapon}`, (own, motion) =>
      posed(own, { angle }, () => paintCreature(own, look, { ...motion, weapon })),
    );
  });
}

/** `name` is for its flipbook. */
function paintMoving(pen: Pen, unitPose: UnitPose, name: string, paint: (pen: Pen, motion: Motion) => void): void {
  const { unit, stride, isIdle, flipbook } = unitPose;
  const motion = { stride: Math.sin(stride * FULL_TURN), timeMs: idleMs(phaseOf(unit)) };
  if (isIdle) flipbook.stamp(pen, name, motion.timeMs, CREATURE_BOX, (own) => paint(own, motion));
  else paint(pen, motion);
}

function opacityOf({ unit, presence }: UnitPose): number {
  return Math.min(1, presence * 1.6) * (unit.hidden ? HIDDEN_OPACITY : 1);
}

/** So that two of a kind do not breathe in step. */
function phaseOf({ id }: Unit): number {
  return noise(id.length + (id.codePointAt(id.length - 1) ?? 0)) * 5000;
}

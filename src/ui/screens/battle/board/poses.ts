// How each unit is posed this frame. Walks and blows follow from the animation; the rest eases toward what is shown.
import { Flipbook } from '../../../render/flipbook';
import { bestOf } from '../../../../kernel/lists';
import type { Unit } from '../../../../sims/battle/schema';
import type { BattleSummary, UnitSummary } from '../../../../sims/battle/summary';
import { eased, steady, Tween } from '../../../render/tween';
import { angleBetween, distanceBetween, ORIGIN, type Point, pointToward } from '../../../render/geometry';
import { allowsMotion } from '../../../theme/comfort';
import type { Playhead } from '../playback/playback';
import { type Motion, motionsAt } from './motions';
import { activeUnits, quarterOf, shifted } from './places';
import { middleOf } from './camera';

const MOVE = eased(70);
const HEALTH_TRAIL = eased(300);
const FADE = steady(1 / 550);
const FLIGHT_CELLS = 1.2;

export interface UnitPose {
  unit: UnitSummary;
  /** In cells. */
  at: Point;
  angle: number;
  /** Strides taken in the walk under way. */
  stride: number;
  /** Trails the true health, to show what a blow took. */
  health: number;
  /** From 1 on the field to 0 gone. */
  presence: number;
  /** It is not walking, turning, losing men or fading, so its flipbook can show it. */
  isIdle: boolean;
  flipbook: Flipbook;
}

export class UnitPoses {
  #byId = new Map<string, { pose: UnitPose; tweens: ReturnType<typeof startTweens> }>();

  /** The fallen come first, so that they are painted under the rest. */
  inSight(): UnitPose[] {
    const poses = [...this.#byId.values()].map(({ pose }) => pose);
    return poses.filter(({ presence }) => presence > 0).toSorted((a, b) => a.presence - b.presence);
  }

  move(shown: BattleSummary, playhead: Playhead | null, elapsedMs: number): void {
    const isOpening = this.#byId.size === 0;
    this.#fadeUnseen(shown, elapsedMs);
    const motions = playhead ? motionsAt(shown, playhead) : new Map<string, Motion>();
    for (const unit of shown.units) {
      const [isActive, isLeaving] = [unit.status === 'active', unit.status === 'fled'];
      const old = this.#byId.get(unit.id);
      if (!isActive && old?.pose.presence === 0) continue;
      const { place = middleOf(unit), nudge = ORIGIN, stride = 0, ...motion } = motions.get(unit.id) ?? {};
      const facing = motion.angle ?? (playhead && old ? old.pose.angle : restingAngle(shown, unit));
      const quarter = quarterOf(shown, unit);
      const tweens = old?.tweens ?? startTweens(quarter, facing, unit.health, isActive && isOpening);
      const { x, y, angle, health, presence } = tweens;
      x.moveTo(isActive ? quarter.x : x.value, elapsedMs);
      y.moveTo(isActive ? quarter.y : y.value, elapsedMs);
      angle.turnTo(isLeaving ? homeward(unit) : facing, elapsedMs);
      health.moveTo(unit.health, elapsedMs);
      presence.moveTo(Number(isActive), elapsedMs);
      const stand = shifted(shifted(place, { x: x.value, y: y.value }), allowsMotion() ? nudge : ORIGIN);
      const pose = {
        unit,
        at: isLeaving ? pointToward(stand, homeward(unit), (1 - presence.value) * FLIGHT_CELLS) : stand,
        angle: angle.value,
        stride: isLeaving ? presence.value * 2 : stride,
        health: health.value,
        presence: presence.value,
        isIdle: stride === 0 && !angle.isMoving && !presence.isMoving && !(unit.troops && health.isMoving),
        flipbook: old?.pose.flipbook ?? new Flipbook(),
      };
      this.#byId.set(unit.id, { pose, tweens });
    }
  }

  #fadeUnseen(shown: BattleSummary, elapsedMs: number): void {
    const seen = new Set(shown.units.map(({ id }) => id));
    for (const [id, { pose, tweens }] of this.#byId)
      if (!seen.has(id) && tweens.presence.moveTo(0, elapsedMs)) pose.presence = tweens.presence.value;
  }
}

/** `x` and `y` are a small unit's place within its cell. */
function startTweens({ x, y }: Point, angle: number, health: number, isPresent: boolean) {
  return {
    x: new Tween(x, MOVE),
    y: new Tween(y, MOVE),
    angle: new Tween(angle, MOVE),
    health: new Tween(health, HEALTH_TRAIL),
    presence: new Tween(Number(isPresent), FADE),
  };
}

/** Toward its target, or else the nearest enemy. */
function restingAngle(shown: BattleSummary, unit: UnitSummary): number {
  const { intent } = unit;
  const own = middleOf(unit);
  const enemies = activeUnits(shown).filter(({ side }) => side !== unit.side);
  const targetId = intent && 'target' in intent ? intent.target : unit.target;
  const faced =
    enemies.find(({ id }) => id === targetId) ?? bestOf(enemies, (enemy) => -distanceBetween(own, middleOf(enemy)));
  return faced ? angleBetween(own, middleOf(faced)) : homeward(unit) + Math.PI;
}

function homeward({ side }: Unit): number {
  return side === 'player' ? Math.PI : 0;
}

// How each unit is posed this frame. Walks and blows follow from the animation; the rest eases toward what is shown.
import { clamp } from '../../../../kernel/vector';
import { bestOf } from '../../../../kernel/lists';
import type { Unit } from '../../../../sims/battle/schema';
import type { BattleSummary, UnitSummary } from '../../../../sims/battle/summary';
import { angleBetween, distanceBetween, ORIGIN, type Point, pointBetween, pointToward } from '../../../render/geometry';
import { allowsMotion } from '../../../theme/comfort';
import type { Playhead } from '../playback/playback';
import { type Motion, motionsAt } from './motions';
import { activeUnits, quarterOf, shifted } from './places';
import { middleOf } from './view';

const EASING_MS = 70;
const FADE_MS = 550;
const FLIGHT_CELLS = 1.2;

export interface Puppet {
  unit: UnitSummary;
  /** In cells. */
  at: Point;
  quarter: Point;
  angle: number;
  /** Strides taken in the walk under way. */
  stride: number;
  /** Trails the true health, to show what a blow took. */
  health: number;
  /** From 1 on the field to 0 gone. */
  presence: number;
}

export class Puppets {
  timeMs = 0;
  #byId = new Map<string, Puppet>();

  /** The fallen come first, so that they are painted under the rest. */
  inSight(): Puppet[] {
    return [...this.#byId.values()].filter(({ presence }) => presence > 0).toSorted((a, b) => a.presence - b.presence);
  }

  move(shown: BattleSummary, playhead: Playhead | null, elapsedMs: number): void {
    const isOpening = this.#byId.size === 0;
    this.timeMs += elapsedMs;
    this.#fadeUnseen(shown, elapsedMs);
    const share = 1 - Math.exp(-elapsedMs / EASING_MS);
    const motions = playhead ? motionsAt(shown, playhead) : new Map<string, Motion>();
    for (const unit of shown.units) {
      const isActive = unit.status === 'active';
      const old = this.#byId.get(unit.id);
      if (!isActive && old?.presence === 0) continue;
      const { place = middleOf(unit), nudge = ORIGIN, stride = 0, ...motion } = motions.get(unit.id) ?? {};
      const facing = motion.angle ?? (playhead && old ? old.angle : restingAngle(shown, unit));
      const fade = (isActive ? elapsedMs : -elapsedMs) / FADE_MS;
      const presence = old ? clamp(old.presence + fade, 0, 1) : Number(isActive && isOpening);
      const quarter = pointBetween(
        old?.quarter ?? quarterOf(shown, unit),
        quarterOf(shown, unit),
        isActive ? share : 0,
      );
      const isLeaving = unit.status === 'fled';
      const stand = shifted(shifted(place, quarter), allowsMotion() ? nudge : ORIGIN);
      this.#byId.set(unit.id, {
        unit,
        quarter,
        presence,
        at: isLeaving ? pointToward(stand, homeward(unit), (1 - presence) * FLIGHT_CELLS) : stand,
        angle: turned(old?.angle ?? facing, isLeaving ? homeward(unit) : facing, share),
        stride: isLeaving ? presence * 2 : stride,
        health: old ? old.health + ((unit.health - old.health) * share) / 4 : unit.health,
      });
    }
  }

  #fadeUnseen(shown: BattleSummary, elapsedMs: number): void {
    const seen = new Set(shown.units.map(({ id }) => id));
    for (const [id, puppet] of this.#byId)
      if (!seen.has(id)) puppet.presence = Math.max(0, puppet.presence - elapsedMs / FADE_MS);
  }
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

function turned(from: number, to: number, share: number): number {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;
}

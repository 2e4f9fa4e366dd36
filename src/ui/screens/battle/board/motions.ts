// Walks, lunges and shakes, worked out afresh each frame from the animation. All in cells.
import { isSameCell } from '../../../../sims/battle/grid/geometry';
import type { Cell, Unit } from '../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../sims/battle/summary';
import { angleBetween, FULL_TURN, ORIGIN, type Point, pointBetween, pointToward } from '../../../render/geometry';
import type { Playhead } from '../playback/playback';
import { type Glide, progressOf, SHAKE_MS } from '../playback/round-animation';
import { unitCalled } from './places';
import { middleOf } from './camera';

const LUNGE = { cells: 0.42, recoilCells: -0.1, returnMs: 200 };
const SHAKE = { count: 3, cells: 0.1 };
const FLINCH = { cells: 0.12, ms: 220 };
const STRIDES_PER_CELL = 0.8;

export interface Motion {
  place?: Point;
  nudge?: Point;
  angle?: number;
  stride?: number;
}

/** By unit id. */
export function motionsAt(shown: BattleSummary, { animation, nowMs }: Playhead): Map<string, Motion> {
  const motions = new Map<string, Motion>();
  const add = (id: string, motion: Motion) => motions.set(id, { ...motions.get(id), ...motion });
  for (const glide of animation.glides) {
    const unit = glide.startMs <= nowMs && unitCalled(shown, glide.unit);
    if (unit) motions.set(unit.id, gliding(unit, glide, progressOf(glide, nowMs)));
  }
  for (const beat of animation.beats) {
    const { event } = beat.logged;
    const sinceMs = nowMs - beat.endMs;
    if (beat.startMs > nowMs) break;
    if (sinceMs > SHAKE_MS || !('unit' in event)) continue;
    const unit = unitCalled(shown, event.unit);
    if (!unit) continue;
    const target = 'target' in event ? unitCalled(shown, event.target) : undefined;
    const aim =
      event.kind === 'duel'
        ? target && middleOf(target)
        : 'to' in event && middleOf({ at: event.to, size: target?.size ?? 'medium' });
    const isAimed =
      aim && ('target' in event || 'cells' in event) && !('to' in event && isSameCell(event.from, event.to));
    const angle = isAimed ? angleBetween(middleOf(unit), aim) : undefined;
    if (angle !== undefined && !('power' in event)) add(unit.id, { angle });

    if (event.kind === 'target_unreachable' || event.kind === 'too_far_for_melee' || event.kind === 'out_of_range')
      add(unit.id, { nudge: { x: Math.sin((sinceMs / SHAKE_MS) * SHAKE.count * FULL_TURN) * SHAKE.cells, y: 0 } });
    else if (angle !== undefined && beat.endMs > beat.startMs) {
      const reach = (unit.weapon?.type ?? 'melee') === 'melee' ? LUNGE.cells : LUNGE.recoilCells;
      const out = sinceMs < 0 ? progressOf(beat, nowMs) ** 3 : Math.max(0, 1 - sinceMs / LUNGE.returnMs);
      add(unit.id, { nudge: pointToward(ORIGIN, angle, reach * out) });
    }
    if (
      target &&
      angle !== undefined &&
      sinceMs > 0 &&
      sinceMs < FLINCH.ms &&
      (event.kind === 'hit' || event.kind === 'miss')
    ) {
      const away = event.kind === 'hit' ? angle : angle + Math.PI / 2;
      add(target.id, { nudge: pointToward(ORIGIN, away, Math.sin((sinceMs / FLINCH.ms) * Math.PI) * FLINCH.cells) });
    }
  }
  return motions;
}

function gliding({ size }: Unit, { cells, onFoot }: Glide, progress: number): Motion {
  const eased = (1 - Math.cos(Math.min(1, progress) * Math.PI)) / 2;
  const walked = eased * (cells.length - 1);
  const leg = Math.min(Math.floor(walked), cells.length - 2);
  const middle = (at: Cell = [0, 0]) => middleOf({ at, size });
  const [from, to] = [middle(cells[leg]), middle(cells[leg + 1])];
  const place = pointBetween(from, to, walked - leg);
  return onFoot && progress < 1
    ? { place, angle: angleBetween(from, to), stride: walked * STRIDES_PER_CELL }
    : { place };
}

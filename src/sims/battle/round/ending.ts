import type { Outcome } from '../../../kernel/contract';
import { findDistance } from '../../../kernel/grid-search';
import { TERRAIN } from '../../crew/schema';
import type { Field } from '../grid/field';
import { cellsOf } from '../grid/geometry';
import type { Battle, Side } from '../schema';
import { hasTimedEventToCome } from './script';

export const QUIET_ROUNDS_TO_DRAW = 20;
const LAST_ROUND = 2000;

/** Pending units do not keep a side alive. If both sides are gone, the player's loss counts. */
export function emptySideOutcome(field: Field): Outcome | null {
  if (field.active('player').length > 0) return field.active('enemy').length > 0 ? null : 'victory';
  return field.scene.units.some(({ side, status }) => side === 'player' && status === 'fled') ? 'fled' : 'defeat';
}

/** Steps between the sides' nearest cells, round walls; null if they are walled apart. */
export function gapOnFoot(field: Field): number | null {
  const { width, height } = field;
  const cellsHeldBy = (side: Side) =>
    field
      .active(side)
      .flatMap(cellsOf)
      .map((cell) => field.indexOf(cell));
  const theirs = new Set(cellsHeldBy('enemy'));
  const stepCost = (_: number, to: number) =>
    Number(field.terrainAt(to % width, Math.floor(to / width)) !== TERRAIN.wall);
  return findDistance({ width, height, stepCost }, cellsHeldBy('player'), { isMet: (cell) => theirs.has(cell) });
}

export function drawOutcome(battle: Battle, field: Field, wasAnyoneHurt: boolean): Outcome | null {
  const gap = gapOnFoot(field);
  const hasMoved = wasAnyoneHurt || (gap ?? Infinity) < (battle.closestGap ?? Infinity);
  if (hasMoved) battle.closestGap = gap;
  battle.quietRounds = hasMoved ? 0 : battle.quietRounds + 1;
  const isStale = battle.quietRounds >= QUIET_ROUNDS_TO_DRAW && !hasTimedEventToCome(battle);
  return isStale || battle.round >= LAST_ROUND ? 'draw' : null;
}

import type { Outcome } from '../../../kernel/contract';
import { findDistance } from '../../../kernel/grid-search';
import type { Field } from '../grid/field';
import { cellsOf } from '../grid/geometry';
import type { Battle, Side } from '../schema';
import { isSolid } from '../things/table';
import { roundsOfScriptLeft } from './script';

const QUIET_ROUNDS_TO_DRAW = 20;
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
  const stepCost = (_: number, to: number) => Number(!isSolid(field.terrainAt(to % width, Math.floor(to / width))));
  return findDistance({ width, height, stepCost }, cellsHeldBy('player'), { isMet: (cell) => theirs.has(cell) });
}

export function drawOutcome(battle: Battle, field: Field, wasAnyoneHurt: boolean): Outcome | null {
  const gap = gapOnFoot(field);
  const hasMoved = wasAnyoneHurt || (gap ?? Infinity) < (battle.closestGap ?? Infinity);
  if (hasMoved) battle.closestGap = gap;
  battle.quietRounds = hasMoved ? 0 : battle.quietRounds + 1;
  return roundsToDraw(battle) === 0 ? 'draw' : null;
}

/** If nothing happens. It never reads more than the full count, which would tell how long the script runs. */
export function roundsToDraw(battle: Battle): number {
  const untilStale = Math.max(QUIET_ROUNDS_TO_DRAW - battle.quietRounds, roundsOfScriptLeft(battle));
  return Math.max(0, Math.min(untilStale, QUIET_ROUNDS_TO_DRAW, LAST_ROUND - battle.round));
}

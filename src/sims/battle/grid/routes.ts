// Where a unit can go this round, and by what way. Nothing here moves anyone.
import { findReach, findRoute, type Goal } from '../../../kernel/grid-search';
import type { Sheet } from '../../crew/schema';
import { statOf, suffers, rangeOf } from '../../crew/sheet';
import type { Field } from './field';
import { type Body, distance, LARGE_SPAN, spanOf } from './geometry';
import type { Action, Cell, Unit } from '../schema';
import { canAttack } from './sight';

export interface Route {
  /** The cells after the one it stands in, as far as it gets this round. */
  path: Cell[];
  /** Whether the move can be made at all: a `move` all the way, and anything else in part. */
  isMade: boolean;
}

export function cellsPerRound(unit: Sheet): number {
  return suffers(unit, 'root') ? 0 : Math.max(1, Math.floor(statOf(unit, 'speed') / 2));
}

/** Each cell that the unit can end this round in, with what it costs. One cell can always be entered. */
export function reachOf(field: Field, unit: Unit): { at: Cell; cost: number }[] {
  const budget = cellsPerRound(unit);
  const start = field.indexOf(unit.at);
  const reach = field.without([unit], () => findReach(field.gridFor(unit, true), start, budget === 1 ? 2 : budget));
  const cells: { at: Cell; cost: number }[] = [];
  reach.forEach((cost, index) => {
    const at = field.cellAt(index);
    if (cost <= budget || Math.abs(at[0] - unit.at[0]) + Math.abs(at[1] - unit.at[1]) === 1) cells.push({ at, cost });
  });
  return cells;
}

/** Every cell from which the unit could attack is among these. */
function cellsNear(field: Field, unit: Unit, target: Unit): Cell[] {
  const slack = unit.size === 'large' ? 2 * (LARGE_SPAN - 1) : 0;
  return field.cellsAround(target, rangeOf(unit) + slack);
}

function isAttackCell(field: Field, unit: Unit, target: Unit, at: Cell): boolean {
  return distance({ at, size: unit.size }, target) > 0 && canAttack(field, unit, target, at);
}

/** Whether walls leave any way to attack the target. Units are taken to move aside in the end. */
export function canGetAt(field: Field, unit: Unit, target: Unit): boolean {
  const region = field.regionOf(unit);
  if (spanOf(unit) === spanOf(target) && region.has(field.indexOf(target.at))) return true;
  return cellsNear(field, unit, target).some(
    (at) => region.has(field.indexOf(at)) && isAttackCell(field, unit, target, at),
  );
}

export function isAtOwnEdge(field: Field, unit: Unit, at: Cell = unit.at): boolean {
  return at[0] === (unit.side === 'player' ? 0 : field.width - spanOf(unit));
}

/** As things stand now. Null for an action that is no move, or has nowhere to go. */
export function routeFor(field: Field, unit: Unit, action: Action): Route | null {
  switch (action.action) {
    case 'move': {
      const end = field.indexOf(action.to);
      const estimate = (index: number) =>
        Math.abs((index % field.width) - action.to[0]) + Math.abs(Math.floor(index / field.width) - action.to[1]);
      const path = pathToward(field, unit, { isMet: (index) => index === end, estimate }, [action.to]);
      return { path, isMade: field.indexOf(path.at(-1) ?? unit.at) === end };
    }
    case 'approach': {
      const target = field.findActive(action.target);
      if (!target || canAttack(field, unit, target)) return null;
      const cells =
        rangeOf(unit) === 1
          ? cellsNear(field, unit, target).filter((at) => isAttackCell(field, unit, target, at))
          : null;
      const path = pathToward(field, unit, attackGoal(field, unit, target), cells);
      return { path: path.slice(0, action.pace), isMade: path.length > 0 };
    }
    case 'flee': {
      const path = pathToward(field, unit, { isMet: (index) => isAtOwnEdge(field, unit, field.cellAt(index)) }, null);
      return { path, isMade: path.length > 0 };
    }
    default:
      return null;
  }
}

/**
 * By the shortest open way. If others block every way, it follows the shortest way round the walls until it meets
 * them. Knowing the goal's `cells` saves searching the whole map when all are taken.
 */
export function pathToward(field: Field, unit: Unit, goal: Goal, cells: Cell[] | null): Cell[] {
  const start = field.indexOf(unit.at);
  return field.without([unit], () => {
    const crowded = field.gridFor(unit, true);
    const hasRoom = cells?.some((at) => field.canStand(unit, at)) ?? true;
    const route =
      (hasRoom ? findRoute(crowded, start, goal) : null) ?? findRoute(field.gridFor(unit, false), start, goal) ?? [];
    const path: Cell[] = [];
    let here = start;
    let left = cellsPerRound(unit);
    for (const next of route) {
      const cost = crowded.stepCost(here, next);
      if (cost === 0 || left <= 0 || (cost > left && path.length > 0)) break;
      path.push(field.cellAt(next));
      here = next;
      left -= cost;
    }
    return path;
  });
}

function attackGoal(field: Field, unit: Unit, target: Unit): Goal {
  const range = rangeOf(unit);
  // Asked for every cell that a search touches, so one body is moved about rather than many made.
  const body: Body = { at: [0, 0], size: unit.size };
  function apart(index: number): number {
    body.at[0] = index % field.width;
    body.at[1] = Math.floor(index / field.width);
    return distance(body, target);
  }
  return {
    isMet: (index) => apart(index) <= range && canAttack(field, unit, target, field.cellAt(index)),
    estimate: (index) => Math.max(0, apart(index) - range),
  };
}

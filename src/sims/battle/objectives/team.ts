// What the objectives share: the exit, the ways across the floor, and the news.
import { findDistance } from '../../../kernel/grid-search';
import { bestOf } from '../../../kernel/lists';
import { isPotion } from '../../crew/inventory';
import { healthShare } from '../../crew/sheet';
import type { Field, FieldState } from '../grid/field';
import { type Body, distance, point } from '../grid/geometry';
import { cellsPerRound, pathToward } from '../grid/routes';
import type { Action, BattleContext, Cell, Objective, Side, Unit } from '../schema';
import { isSolid, THINGS } from '../things/table';

const WITHDRAW_BELOW = 0.3;

export type Place = (cell: Cell) => boolean;

/** The exit is every open cell on the player's own edge. */
export const isExit: Place = ([x]) => x === 0;

export function within(cells: number, [x, y]: Cell): Place {
  return (cell) => Math.abs(cell[0] - x) + Math.abs(cell[1] - y) <= cells;
}

export function nameOf({ units }: FieldState, id: string): string {
  return units.find((unit) => unit.id === id)?.name ?? id;
}

export function isLost(unit: Unit | undefined): boolean {
  return unit?.status === 'dead' || unit?.status === 'captured';
}

export function nearestOf(field: Field, side: Side, body: Body): Unit | undefined {
  return bestOf(field.active(side), (unit) => -distance(unit, body));
}

/** The enemies who stand on the cell or next to it. */
export function guardsOf({ units }: FieldState, at: Cell): Unit[] {
  return units.filter((unit) => unit.side === 'enemy' && unit.status === 'active' && distance(unit, point(at)) <= 1);
}

export function isGuarded(field: Field, at: Cell): boolean {
  return guardsOf(field.scene, at).length > 0;
}

/** Round the walls, as if nobody were in the way and no ground were rough. Infinity if there is no way. */
export function stepsTo(field: Field, unit: Unit, place: Place, from: Cell = unit.at): number {
  const grid = field.gridFor(unit, false);
  const level = { ...grid, stepCost: (here: number, next: number) => Math.min(1, grid.stepCost(here, next)) };
  return findDistance(level, [field.indexOf(from)], { isMet: (index) => place(field.cellAt(index)) }) ?? Infinity;
}

export function roundsTo(field: Field, unit: Unit, place: Place, from?: Cell): number {
  return Math.ceil(stepsTo(field, unit, place, from) / Math.max(1, cellsPerRound(unit)));
}

/** Nothing, if it is there already or cannot take a step. */
export function headFor(field: Field, unit: Unit, place: Place): Action | undefined {
  const to = pathToward(field, unit, { isMet: (index) => place(field.cellAt(index)) }, null).at(-1);
  return to && { action: 'move', to };
}

/** As a flight, which finds its route as it is made. */
export function runForExit(field: Field, unit: Unit): Action | undefined {
  return isExit(unit.at) || headFor(field, unit, isExit) ? { action: 'flee' } : undefined;
}

/** One of the team who is badly hurt, and has nothing to drink, gets out. */
export function withdrawal(field: Field, unit: Unit): Action | undefined {
  if (unit.side !== 'player' || healthShare(unit) >= WITHDRAW_BELOW || unit.items.some(isPotion)) return undefined;
  return runForExit(field, unit);
}

export function flawOfCell(field: Field, at: Cell, thing: string): { path: string[]; message: string } | null {
  if (!isSolid(field.terrainAt(...at))) return null;
  const blocker = field.thingAt(at);
  const message = field.contains(at)
    ? `the ${thing} is in the ${blocker ? THINGS[blocker].name.toLowerCase() : 'wall'} at [${at.join(', ')}].`
    : `the ${thing} is off the map, which runs from [0, 0] to [${field.width - 1}, ${field.height - 1}].`;
  return { path: ['at'], message };
}

export function decided<Own extends Objective>(
  objective: Own,
  result: 'met' | 'failed',
  text: string,
  { emit }: BattleContext,
): Own {
  emit({ kind: `objective_${result}`, text });
  return { ...objective, result };
}

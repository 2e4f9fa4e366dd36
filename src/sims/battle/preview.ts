// What the screen shows before a round is played: each answer comes from the rules themselves, asked of a summary.
import { memoised } from '../../kernel/memo';
import { Field } from './grid/field';
import { point } from './grid/geometry';
import { rulingOn } from './orders';
import { type Orders, placesAfterMoves } from './preview/rehearsal';
import { foresee, type Preview } from './preview/round';
import { reachOf, routeFor } from './grid/routes';
import type { Action, Cell, Unit } from './schema';
import { canAttack, isWithin } from './grid/sight';
import { deedAt, usesFor } from './things/deeds';
import type { BattleSummary } from './summary';

export { isAtHome } from './objectives/table';
export { abilityOf, isAffected } from './round/aiming';
export { doorBlowsIn } from './things/deeds';
export { blowsLeft, isSolid, thingMarked } from './things/table';
export { isHalvedByStorm } from './round/blows';
export type { Orders } from './preview/rehearsal';
export type { Certainty, ForeseenBlow, Preview, Setback } from './preview/round';

const fieldOf = memoised((summary: BattleSummary) => new Field(summary));
const asThingsStand = memoised((summary: BattleSummary) => foresee(summary));

/** Everyone's coming round by unit id, with the orders as they stand, or with some that are being considered. */
export function previewRound(summary: BattleSummary, orders?: Orders): Map<string, Preview> {
  return orders?.size ? foresee(summary, orders) : asThingsStand(summary);
}

export function cellsInReach(summary: BattleSummary, unit: Unit): Cell[] {
  return reachOf(fieldOf(summary), unit)
    .slice(1)
    .map(({ at }) => at);
}

/** As far as the unit gets this round on its way to a cell. Undefined if it cannot start. */
export function cellToward(summary: BattleSummary, unit: Unit, to: Cell): Cell | undefined {
  return routeFor(fieldOf(summary), unit, { action: 'move', to })?.path.at(-1);
}

/** Within this range of the unit, and in its sight. */
export function cellsInRange(summary: BattleSummary, unit: Unit, range: number): Cell[] {
  const field = fieldOf(summary);
  return field.cellsAround(unit, range).filter((cell) => isWithin(field, unit, point(cell), range));
}

export function hasThings(summary: BattleSummary): boolean {
  return fieldOf(summary).things.length > 0;
}

/** The order that would use whatever is in this cell, whoever is near enough. */
export function orderToUse(summary: BattleSummary, at: Cell): Action | undefined {
  const deed = deedAt(fieldOf(summary), at);
  return deed && { action: 'use', deed, at };
}

export function cellsToUse(summary: BattleSummary, unit: Unit): Cell[] {
  return usesFor(fieldOf(summary), unit).map(({ at }) => at);
}

export function isInRangeNow(summary: BattleSummary, unit: Unit, target: Unit): boolean {
  return canAttack(fieldOf(summary), unit, target);
}

/** Whether one of a group that stands still will have a target in range once everyone else has moved. */
export function rangeAfterMoves(summary: BattleSummary, group: Unit[]): (unit: Unit, target: Unit) => boolean {
  const places = placesAfterMoves(summary, new Map(group.map(({ id }) => [id, { action: 'pass' }])));
  return (unit, { id, at, size }) => canAttack(fieldOf(summary), unit, { at: places.get(id) ?? at, size });
}

/** What each of a group would be told. Empty if it cannot move that way. */
export function groupOrders(summary: BattleSummary, units: string[], to: Cell): Orders {
  const ruling = rulingOn(fieldOf(summary), { kind: 'move_group', units, to });
  const orders = new Map<string, Action>();
  for (const [{ id }, action] of typeof ruling === 'string' ? [] : ruling) if (action) orders.set(id, action);
  return orders;
}

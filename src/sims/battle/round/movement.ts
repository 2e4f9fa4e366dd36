import { suffers } from '../../crew/sheet';
import { strike } from './attacks';
import { isInCover, leavesReach, pursuersOf } from './blows';
import type { Field } from '../grid/field';
import { takeOff } from './harm';
import { isAtOwnEdge, routeFor } from '../grid/routes';
import type { Action, BattleContext, Cell, Unit } from '../schema';

export function makeMove(field: Field, unit: Unit, action: Action, context: BattleContext): void {
  if (action.action === 'flee' && isAtOwnEdge(field, unit) && !suffers(unit, 'root'))
    return slipAway(field, unit, context);
  const route = routeFor(field, unit, action);
  if (!route) return;
  if (route.path.length > 0) walk(field, unit, route.path, context);
  if (!route.isMade && unit.status === 'active') context.emit({ kind: 'target_unreachable', unit: unit.id });
}

export function relocate(field: Field, unit: Unit, to: Cell): void {
  field.lift(unit);
  unit.at = [...to];
  field.put(unit);
  unit.hidden &&= isInCover(field, unit);
}

export function leaveField(field: Field, unit: Unit, { emit }: BattleContext): void {
  takeOff(field, unit, 'fled');
  emit({ kind: 'unit_fled', unit: unit.id });
}

export function walk(field: Field, unit: Unit, path: Cell[], context: BattleContext): void {
  const from: Cell = [...unit.at];
  const pursuers = new Set(pursuersOf(field, unit));
  context.emit({ kind: 'movement_start', unit: unit.id, from, to: path.at(-1) ?? from, path });
  let distance = 0;
  for (const next of path) {
    if (!survivesParting(field, unit, next, pursuers, context)) break;
    relocate(field, unit, next);
    distance += 1;
  }
  if (distance > 0) context.emit({ kind: 'movement_complete', unit: unit.id, from, to: [...unit.at], distance });
}

function slipAway(field: Field, unit: Unit, context: BattleContext): void {
  if (survivesParting(field, unit, null, new Set(pursuersOf(field, unit)), context)) leaveField(field, unit, context);
}

/** Each pursuer strikes once, and is then taken out of the set. */
function survivesParting(
  field: Field,
  unit: Unit,
  to: Cell | null,
  pursuers: Set<Unit>,
  context: BattleContext,
): boolean {
  for (const enemy of pursuers) {
    if (unit.status !== 'active' || !leavesReach(enemy, unit, unit.at, to)) continue;
    pursuers.delete(enemy);
    strike(field, enemy, unit, 'parting', context);
  }
  return unit.status === 'active';
}

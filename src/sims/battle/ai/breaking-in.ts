// How the enemy gets past shut doors.
import { findRoute } from '../../../kernel/grid-search';
import type { Field } from '../grid/field';
import { type Body, distance, point } from '../grid/geometry';
import { pathToward } from '../grid/routes';
import type { Action, Unit } from '../schema';
import { blowsLeft } from '../things/table';

/** A blow at a door takes a round, in which it could have walked about this far. */
const CELLS_PER_BLOW = 3;

/** A round's worth of getting next to the nearest of `goals`, through any doors. Nothing if there is no way. */
export function breakToward(field: Field, unit: Unit, goals: Body[]): Action | undefined {
  const { width, height } = field;
  const beside = (bodies: Body[]) => ({
    isMet: (index: number) => bodies.some((body) => distance({ at: field.cellAt(index), size: unit.size }, body) <= 1),
  });
  const blowsAt = (index: number) => (field.isShut(index) ? blowsLeft(field.terrainAt(...field.cellAt(index))) : 0);
  // The player's side walks through shut doors, so its map is the one to search.
  const open = field.gridFor({ at: unit.at, size: unit.size, side: 'player' }, false);
  const stepCost = (from: number, to: number) => open.stepCost(from, to) && 1 + CELLS_PER_BLOW * blowsAt(to);
  const route = findRoute({ width, height, stepCost }, field.indexOf(unit.at), beside(goals));
  if (!route) return undefined;
  const shut = route.find((index) => field.isShut(index));
  const door = shut === undefined ? undefined : point(field.cellAt(shut));
  if (door && distance(unit, door) === 1) return { action: 'use', deed: 'force', at: door.at };
  const to = pathToward(field, unit, beside(door ? [door] : goals), null).at(-1);
  return to && { action: 'move', to };
}

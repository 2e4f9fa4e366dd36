import { copyState } from '../../../kernel/copy';
import { bestOf, range } from '../../../kernel/lists';
import type { Field } from '../grid/field';
import { spanOf } from '../grid/geometry';
import type { Cell, Fighter, Side, Unit } from '../schema';
import { isMelee } from '../grid/sight';

export const DEFAULT_MAP = range(7).map(() => '.'.repeat(11));

/** Pending, until it is placed. */
export function enlist(fighter: Fighter, side: Side): Unit {
  return {
    side,
    ...copyState(fighter),
    at: [0, 0],
    status: 'pending',
    called: false,
    plan: { action: 'pass' },
    order: null,
    target: null,
    chaseRounds: 0,
    fleeing: false,
    cooldowns: fighter.abilities.map(() => 0),
    damageTaken: 0,
    hidden: false,
  };
}

/** The middle of its own side's line, with shooters a rank behind. */
export function formationPlace(field: Field, unit: Unit): Cell {
  const rank = isMelee(unit) && unit.size !== 'large' ? 1 : 0;
  const span = spanOf(unit);
  return [unit.side === 'player' ? rank : field.width - span - rank, Math.floor((field.height - span) / 2)];
}

/** The free cell nearest to `wanted`. `rankWeight` makes a step along the line cheaper than a step out of it. */
export function nearestFreeCell(field: Field, unit: Unit, wanted: Cell, rankWeight = 1): Cell | undefined {
  if (field.canStand(unit, wanted)) return wanted;
  const free = range(field.width * field.height)
    .map((index) => field.cellAt(index))
    .filter((cell) => field.canStand(unit, cell));
  return bestOf(free, ([x, y]) => -(Math.abs(x - wanted[0]) * rankWeight + Math.abs(y - wanted[1])));
}

export function bringOn(field: Field, unit: Unit, [x, y]: Cell): void {
  Object.assign(unit, { at: [x, y], status: 'active', called: false });
  field.put(unit);
}

/** The largest first, since they are the hardest to fit. Returns those for whom there was no room. */
export function placeInFormation(field: Field, units: Unit[]): Unit[] {
  return units
    .toSorted((a, b) => spanOf(b) - spanOf(a))
    .filter((unit) => {
      const cell = nearestFreeCell(field, unit, formationPlace(field, unit), Math.ceil(field.height / 2));
      if (cell) bringOn(field, unit, cell);
      return !cell;
    });
}

// Where each unit stands within its cells, and how big it is drawn. All in cells.
import { memoised } from '../../../../kernel/memo';
import { cellsOf, isSameCell, LARGE_SPAN } from '../../../../sims/battle/grid/geometry';
import type { Cell, Size, Unit } from '../../../../sims/battle/schema';
import type { BattleSummary, UnitSummary } from '../../../../sims/battle/summary';
import { ORIGIN, type Point } from '../../../render/geometry';
import { middleOf } from './camera';

export const BODY_WIDTHS: Record<Size, number> = { small: 0.4, medium: 0.58, large: LARGE_SPAN };

const QUARTERS: Point[] = [
  { x: -0.25, y: -0.25 },
  { x: 0.25, y: 0.25 },
  { x: 0.25, y: -0.25 },
  { x: -0.25, y: 0.25 },
];

export const activeUnits = memoised(({ units }: BattleSummary) => units.filter(({ status }) => status === 'active'));

export function unitCalled({ units }: BattleSummary, id: string | null | undefined): UnitSummary | undefined {
  return units.find((unit) => unit.id === id);
}

export function unitIn(shown: BattleSummary, cell: Cell): UnitSummary | undefined {
  return activeUnits(shown).find((unit) => cellsOf(unit).some((own) => isSameCell(own, cell)));
}

const quartersOf = memoised((shown: BattleSummary) => {
  const small = activeUnits(shown).filter(({ size }) => size === 'small');
  return new Map(
    small.map((unit) => {
      const sharers = small.filter(({ at }) => isSameCell(at, unit.at));
      return [unit.id, sharers.length > 1 ? QUARTERS[sharers.indexOf(unit)] : ORIGIN];
    }),
  );
});

/** From the middle of its cell. Small units that share one take a quarter each. */
export function quarterOf(shown: BattleSummary, { id }: Unit): Point {
  return quartersOf(shown).get(id) ?? ORIGIN;
}

export function placeOf(shown: BattleSummary, unit: Unit): Point {
  return shifted(middleOf(unit), quarterOf(shown, unit));
}

export function shifted(point: Point, by: Point): Point {
  return { x: point.x + by.x, y: point.y + by.y };
}

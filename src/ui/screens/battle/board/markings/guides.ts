// What the selected unit could do, as markings, and what a click would order.
import { powerOf } from '../../../../../sims/battle/round/aiming';
import { cellsOf } from '../../../../../sims/battle/grid/geometry';
import {
  cellsInRange,
  cellsInReach,
  cellsToUse,
  groupOrders,
  type Orders,
  rangeAfterMoves,
} from '../../../../../sims/battle/preview';
import type { Cell, Unit } from '../../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../../sims/battle/summary';
import { PALETTE } from '../../../../theme/palette';
import { battle } from '../../connection';
import type { Tool } from '../../selection';
import { thingWords } from '../../thing-words';
import { actionInHand, commandFor, type Meaning } from '../clicks';
import type { Ink, Marking } from './markings';
import { activeUnits } from '../places';
import { rangeOf } from '../../../../../sims/crew/sheet';

const REACH: Ink = { colour: PALETTE.ours, opacity: 0.45 };
const RANGE: Ink = { colour: PALETTE.warn, opacity: 0.32 };
const POWER_RANGE: Ink = { colour: PALETTE.ion, opacity: 0.45 };

export function placingMarking(cells: Cell[]): Marking {
  return { kind: 'zone', cells, ...REACH };
}

/** Says what the thing under the pointer does. */
export function thingMarkings(summary: BattleSummary, cell: Cell): Marking[] {
  const words = thingWords(summary, cell);
  return words ? [{ kind: 'tag', words, colour: PALETTE.text, x: cell[0] + 0.5, y: cell[1] - 0.3 }] : [];
}

export function reachMarkings(summary: BattleSummary, unit: Unit, tool: Tool): Marking[] {
  const inHand = actionInHand(tool);
  if (inHand)
    return [{ kind: 'zone', cells: cellsInRange(summary, unit, powerOf(unit, inHand)?.range ?? 0), ...POWER_RANGE }];
  if (tool.kind === 'use') return [{ kind: 'zone', cells: cellsToUse(summary, unit), ...RANGE, opacity: 1 }];
  if (tool.kind === 'attack') return [{ kind: 'zone', cells: cellsInRange(summary, unit, rangeOf(unit)), ...RANGE }];
  const covered = cellsInReach(summary, unit).flatMap((at) => cellsOf({ at, size: unit.size }));
  const reach: Marking = {
    kind: 'zone',
    cells: [...new Map(covered.map((cell) => [cell.join(), cell])).values()],
    ...REACH,
  };
  if (tool.kind === 'move') return [reach];
  const willReach = rangeAfterMoves(summary, [unit]);
  const targets = activeUnits(summary).filter((other) => other.side === 'enemy' && willReach(unit, other));
  return [reach, { kind: 'zone', cells: targets.flatMap(cellsOf), ...RANGE, opacity: 0.6 }];
}

/** The orders that a click would give. Any that would be refused are left out. */
export function ordersMeant(summary: BattleSummary, meaning: Meaning | null): Orders {
  if (meaning?.kind === 'group') return groupOrders(summary, meaning.command.units, meaning.command.to);
  const orders = meaning?.kind === 'orders' ? meaning.orders : [];
  return new Map(
    orders
      .filter(({ unit, action }) => !battle.refusal(commandFor(unit, action)))
      .map(({ unit, action }) => [unit.id, action]),
  );
}

// What a click on the board means. The preview and the click itself both ask here, so that they cannot disagree.
import { distanceBetween } from '../../../render/geometry';
import { bestOf } from '../../../../kernel/lists';
import { aimedAt, powerOf } from '../../../../sims/battle/round/aiming';
import { distance, point } from '../../../../sims/battle/grid/geometry';
import {
  cellsInReach,
  cellToward,
  isInRangeNow,
  isSolid,
  orderToUse,
  rangeAfterMoves,
} from '../../../../sims/battle/preview';
import type { Action, BattleCommand, Cell, Unit } from '../../../../sims/battle/schema';
import type { BattleSummary, UnitSummary } from '../../../../sims/battle/summary';
import type { Spot } from '../cursor';
import type { Tool } from '../selection';
import { thingWords } from '../thing-words';
import { activeUnits, unitCalled, unitIn } from './places';
import { middleOf } from './camera';

export type Meaning =
  | { kind: 'select' | 'inspect'; unit: string }
  | { kind: 'orders'; orders: { unit: UnitSummary; action: Action }[] }
  | { kind: 'group'; command: Extract<BattleCommand, { kind: 'move_group' }> }
  | { kind: 'place'; unit: string; to: Cell }
  | { kind: 'refused'; reason: string };

export function selectedUnits(summary: BattleSummary, ids: string[]): UnitSummary[] {
  return ids.flatMap((id) => activeUnits(summary).filter((unit) => unit.id === id));
}

/** The action of an ability or item in hand, before it is aimed. */
export function actionInHand(tool: Tool): Extract<Action, { action: 'ability' | 'use_item' }> | null {
  if (tool.kind === 'ability') return { action: 'ability', ability: tool.id };
  return tool.kind === 'item' ? { action: 'use_item', item: tool.id } : null;
}

export function meaningOf(summary: BattleSummary, ids: string[], tool: Tool, spot: Spot): Meaning {
  const group = selectedUnits(summary, ids);
  const [leader] = group;
  const there = unitCalled(summary, spot.unit) ?? unitIn(summary, spot.cell);
  if (summary.placing && there)
    return { kind: summary.placing.units.includes(there.id) ? 'select' : 'inspect', unit: there.id };
  if (summary.placing && leader) return { kind: 'place', unit: leader.id, to: spot.cell };
  const inHand = actionInHand(tool);
  if (leader && inHand) {
    const power = powerOf(leader, inHand);
    const aim = { self: {}, cell: { at: spot.cell }, unit: { target: there?.id } }[power ? aimedAt(power) : 'self'];
    return { kind: 'orders', orders: [{ unit: leader, action: { ...inHand, ...aim } }] };
  }
  const isObstacle = isSolid(summary.map[spot.cell[1]]?.[spot.cell[0]] ?? '');
  const words = thingWords(summary, spot.cell);
  if (leader && (tool.kind === 'use' || (words && isObstacle && tool.kind !== 'move'))) {
    const action = orderToUse(summary, spot.cell);
    if (action) return { kind: 'orders', orders: [{ unit: leader, action }] };
    return { kind: 'refused', reason: words ? `${words}.` : 'Pick a door or a canister.' };
  }
  const isJoining = leader?.size === 'small' && there?.size === 'small' && (tool.kind === 'move' || !spot.unit);
  if (there?.side === 'player' && !isJoining) return { kind: 'select', unit: there.id };
  if (!leader)
    return there ? { kind: 'inspect', unit: there.id } : { kind: 'refused', reason: 'Pick one of your own first.' };
  if (there?.side === 'enemy') return engagement(summary, group, tool, there);
  if (tool.kind === 'attack') return { kind: 'refused', reason: 'Pick an enemy to attack.' };
  const to = cornerFor(summary, leader, spot.cell);
  return group.length > 1
    ? { kind: 'group', command: { kind: 'move_group', units: group.map(({ id }) => id), to } }
    : {
        kind: 'orders',
        orders: [{ unit: leader, action: { action: 'move', to: cellToward(summary, leader, to) ?? to } }],
      };
}

export function commandFor(unit: Unit, action: Action): BattleCommand {
  return { kind: 'order', unit: unit.id, ...action };
}

export function commandsOf(meaning: Meaning): BattleCommand[] {
  if (meaning.kind === 'orders') return meaning.orders.map(({ unit, action }) => commandFor(unit, action));
  if (meaning.kind === 'group') return [meaning.command];
  return meaning.kind === 'place' ? [meaning] : [];
}

/** Those who have it in range, or will once it has moved, attack. The rest close in. */
function engagement(summary: BattleSummary, group: UnitSummary[], tool: Tool, enemy: Unit): Meaning {
  const willReach = rangeAfterMoves(summary, group);
  const strikes = (unit: Unit) =>
    tool.kind === 'attack' || (tool.kind === 'auto' && (isInRangeNow(summary, unit, enemy) || willReach(unit, enemy)));
  return {
    kind: 'orders',
    orders: group.map((unit) => ({
      unit,
      action: { action: strikes(unit) ? 'attack' : 'approach', target: enemy.id },
    })),
  };
}

/** A move names the body's top left, so a large one is sent where it best covers the cell. */
function cornerFor(summary: BattleSummary, unit: Unit, cell: Cell): Cell {
  if (unit.size !== 'large') return cell;
  const covering = cellsInReach(summary, unit).filter((at) => distance({ ...unit, at }, point(cell)) === 0);
  return bestOf(covering, (at) => -distanceBetween(middleOf({ ...unit, at }), middleOf(unit))) ?? cell;
}

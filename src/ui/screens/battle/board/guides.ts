// What the selected unit could do, and what a click would order, as markings.
import { sumOf } from '../../../../kernel/lists';
import { counted } from '../../../../kernel/words';
import { powerOf } from '../../../../sims/battle/round/aiming';
import { cellsOf, isSameCell } from '../../../../sims/battle/grid/geometry';
import {
  cellsInRange,
  costToReach,
  cellsInReach,
  type Preview,
  previewAction,
  previewGroupMove,
} from '../../../../sims/battle/preview';
import { cellsPerRound } from '../../../../sims/battle/grid/routes';
import type { Action, Cell, Unit } from '../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../sims/battle/summary';
import { PALETTE } from '../../../theme/palette';
import { battle } from '../connection';
import type { Tool } from '../selection';
import { actionInHand, commandFor, type Meaning } from './clicks';
import { routeOf, strokesOf, tagPlace, wordsFor } from './intents';
import type { Ink, Marking } from './markings';
import { activeUnits, placeOf, unitCalled } from './places';
import { middleOf } from './camera';
import { rangeOf } from '../../../../sims/crew/sheet';

const REACH: Ink = { colour: PALETTE.ours, opacity: 0.45 };
const RANGE: Ink = { colour: PALETTE.warn, opacity: 0.32 };
const POWER_RANGE: Ink = { colour: PALETTE.ion, opacity: 0.45 };
const MOVE: Ink = { colour: PALETTE.ours, opacity: 1 };
const HARM: Ink = { colour: PALETTE.warn, opacity: 1 };

export function placingMarking(cells: Cell[]): Marking {
  return { kind: 'zone', cells, ...REACH };
}

export function reachMarkings(summary: BattleSummary, unit: Unit, tool: Tool): Marking[] {
  const inHand = actionInHand(tool);
  if (inHand)
    return [{ kind: 'zone', cells: cellsInRange(summary, unit, powerOf(unit, inHand)?.range ?? 0), ...POWER_RANGE }];
  const inRange = cellsInRange(summary, unit, rangeOf(unit));
  if (tool.kind === 'attack') return [{ kind: 'zone', cells: inRange, ...RANGE }];
  const covered = cellsInReach(summary, unit).flatMap((at) => cellsOf({ at, size: unit.size }));
  const reach: Marking = {
    kind: 'zone',
    cells: [...new Map(covered.map((cell) => [cell.join(), cell])).values()],
    ...REACH,
  };
  const held = activeUnits(summary)
    .filter(({ side }) => side === 'enemy')
    .flatMap(cellsOf);
  const targets = held.filter((cell) => inRange.some((other) => isSameCell(cell, other)));
  return tool.kind === 'move' ? [reach] : [reach, { kind: 'zone', cells: targets, ...RANGE, opacity: 0.6 }];
}

/** By unit id. Nothing is shown for an order that would be refused. */
export function previewMarkings(summary: BattleSummary, meaning: Meaning): Map<string, Marking[]> {
  if (meaning.kind === 'group') {
    const moves = previewGroupMove(summary, meaning.command.units, meaning.command.to);
    return new Map(moves.map(({ unit, to }, index) => [unit, groupMarkings(summary, unit, to, index === 0)]));
  }
  const orders = meaning.kind === 'orders' ? meaning.orders : [];
  return new Map(
    orders
      .filter(({ unit, action }) => !battle.refusal(commandFor(unit, action)))
      .map(({ unit, action }) => [unit.id, orderMarkings(summary, unit, action)]),
  );
}

function groupMarkings(summary: BattleSummary, id: string, to: Cell, isLeader: boolean): Marking[] {
  const unit = unitCalled(summary, id);
  if (!unit) return [];
  const { path } = previewAction(summary, unit, { action: 'move', to });
  const markings = [routeOf(unit, path.length > 0 ? path : [to], MOVE), footprint(unit, to)];
  return isLeader ? [...markings, tagOver(unit, to, 'Move together', MOVE.colour)] : markings;
}

function orderMarkings(summary: BattleSummary, unit: Unit, action: Action): Marking[] {
  const preview = previewAction(summary, unit, action);
  const isMove = action.action === 'move' || action.action === 'approach';
  const strokes = strokesOf(summary, unit, action, preview, isMove ? MOVE : HARM);
  return [
    ...strokes,
    ...(isMove ? moveNotes(summary, unit, action, preview) : harmNotes(summary, unit, action, preview)),
  ];
}

function moveNotes(summary: BattleSummary, unit: Unit, { action }: Action, { path, partingBlows }: Preview): Marking[] {
  const end = path.at(-1);
  if (!end) return [tagOver(unit, unit.at, 'Can get no closer', PALETTE.dim)];
  const most = cellsPerRound(unit);
  const cost = costToReach(summary, unit, end) ?? path.length;
  const words = `${action === 'move' ? 'Move' : 'Close in'} · ${Math.min(cost, most)} of ${most}`;
  const warning = `${counted(partingBlows.length, 'parting blow')} · ${sumOf(partingBlows, ({ damage }) => damage)}`;
  const warnings = partingBlows.length > 0 ? [tagOver(unit, unit.at, warning, PALETTE.harm)] : [];
  return [footprint(unit, end), tagOver(unit, end, words, MOVE.colour), ...warnings];
}

function harmNotes(summary: BattleSummary, unit: Unit, action: Action, preview: Preview): Marking[] {
  const notes = preview.blows.flatMap(({ target: id, inRange, hitPercent, damage, flanked, kills }): Marking[] => {
    const target = unitCalled(summary, id);
    if (!target || (inRange && damage === 0)) return [];
    const parts = [`${hitPercent}%`, damage, flanked && 'flank', kills && 'kills'];
    const words = inRange ? parts.filter(Boolean).join(' · ') : 'Out of range for now';
    const colour = target.side === unit.side ? PALETTE.harm : HARM.colour;
    const { x, y } = placeOf(summary, target);
    return [{ kind: 'tag', words, colour: inRange ? colour : PALETTE.dim, x, y: y + 0.28 }];
  });
  const name = notes.length === 0 && wordsFor(unit, action, 0);
  return name
    ? [{ kind: 'tag', words: name, colour: HARM.colour, ...tagPlace(summary, unit, action, preview) }]
    : notes;
}

function footprint({ size }: Unit, at: Cell): Marking {
  return { kind: 'zone', cells: cellsOf({ at, size }), ...MOVE };
}

function tagOver({ size }: Unit, at: Cell, words: string, colour: string): Marking {
  const { x, y } = middleOf({ at, size });
  return { kind: 'tag', words, colour, x, y: y + 0.28 };
}

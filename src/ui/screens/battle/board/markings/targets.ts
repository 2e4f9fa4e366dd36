// Where the cursor goes by itself: to what the unit would most likely do with what it has in hand.
import { bestOf, sumOf } from '../../../../../kernel/lists';
import { distance, isSameCell, point } from '../../../../../sims/battle/grid/geometry';
import {
  cellsInRange,
  cellsInReach,
  cellsToUse,
  isAffected,
  rangeAfterMoves,
} from '../../../../../sims/battle/preview';
import { aimedAt, powerOf } from '../../../../../sims/battle/round/aiming';
import type { Action, Cell } from '../../../../../sims/battle/schema';
import type { BattleSummary, UnitSummary } from '../../../../../sims/battle/summary';
import type { Power } from '../../../../../sims/crew/schema';
import type { Point } from '../../../../render/geometry';
import { battle } from '../../connection';
import type { Spot } from '../../cursor';
import type { Tool } from '../../selection';
import { actionInHand, commandFor } from '../clicks';
import { activeUnits, placeOf, unitCalled, unitIn } from '../places';
import { middleOf } from '../camera';

/** Going straight counts for this much more than going sideways. */
const SIDEWAYS_COST = 2;

export function spotOf({ id, at }: UnitSummary): Spot {
  return { cell: at, unit: id };
}

/** A large body is crossed a cell at a time, so its cells stay cells. */
export function spotAt(summary: BattleSummary, cell: Cell): Spot {
  const unit = unitIn(summary, cell);
  return unit && unit.size !== 'large' ? spotOf(unit) : { cell };
}

/** All that the tool can be aimed at, the likeliest first. Empty for one that is aimed at any cell. */
export function targetsOf(summary: BattleSummary, unit: UnitSummary, tool: Tool): Spot[] {
  if (tool.kind === 'use') return cellsToUse(summary, unit).map((cell) => ({ cell }));
  if (tool.kind === 'attack') return enemiesOf(summary, unit).map(spotOf);
  const inHand = actionInHand(tool);
  const power = inHand && powerOf(unit, inHand);
  if (!power || aimedAt(power) !== 'unit') return [];
  const isAid = power.affects === 'allies';
  const candidates = isAid
    ? activeUnits(summary).toSorted((a, b) => a.health / a.maxHealth - b.health / b.maxHealth)
    : enemiesOf(summary, unit);
  return candidates.filter(({ id }) => !battle.refusal(commandFor(unit, { ...inHand, target: id }))).map(spotOf);
}

export function likeliestSpot(summary: BattleSummary, unit: UnitSummary, tool: Tool): Spot {
  if (summary.placing) return spotOf(unit);
  const intended = unit.intent && isMadeWith(tool, unit.intent) && spotMeantBy(summary, unit.intent);
  if (intended) return intended;
  const [enemy] = enemiesOf(summary, unit);
  if (tool.kind === 'move') {
    const cell = isSameCell(unit.endsAt, unit.at)
      ? bestOf(cellsInReach(summary, unit), (at) => -distance(point(at), enemy ?? unit))
      : unit.endsAt;
    return cell ? { cell } : spotOf(unit);
  }
  const inHand = actionInHand(tool);
  const power = inHand && powerOf(unit, inHand);
  if (power && aimedAt(power) === 'cell') return { cell: bestCellFor(summary, unit, power, enemy ?? unit) };
  const isHostile = tool.kind !== 'use' && power?.affects !== 'allies';
  return targetsOf(summary, unit, tool)[0] ?? spotOf((isHostile && enemy) || unit);
}

/** The nearest of `spots` that lies this way. */
export function spotToward(summary: BattleSummary, spots: Spot[], from: Spot, way: Point): Spot | undefined {
  const start = middleOfSpot(summary, from);
  const offsets = spots.map((spot) => {
    const { x, y } = middleOfSpot(summary, spot);
    const [dx, dy] = [x - start.x, y - start.y];
    return { spot, ahead: dx * way.x + dy * way.y, aside: Math.abs(dx * way.y - dy * way.x) };
  });
  const thatWay = offsets.filter(({ ahead }) => ahead > 0);
  return bestOf(thatWay, ({ ahead, aside }) => -ahead - aside * SIDEWAYS_COST)?.spot;
}

/** In cells. */
export function middleOfSpot(summary: BattleSummary, spot: Spot): Point {
  const unit = unitCalled(summary, spot.unit);
  return unit ? placeOf(summary, unit) : middleOf(point(spot.cell));
}

/** Those that it could strike this round come first, and then the nearest and the weakest. */
function enemiesOf(summary: BattleSummary, unit: UnitSummary): UnitSummary[] {
  const willReach = rangeAfterMoves(summary, [unit]);
  return activeUnits(summary)
    .filter(({ side }) => side === 'enemy')
    .map((enemy) => ({ enemy, gap: willReach(unit, enemy) ? 0 : distance(unit, enemy) }))
    .toSorted((a, b) => a.gap - b.gap || a.enemy.health - b.enemy.health)
    .map(({ enemy }) => enemy);
}

/** Whether pointing with this tool gives an order of that kind. */
function isMadeWith(tool: Tool, action: Action): boolean {
  if (action.action === 'ability') return tool.kind === 'ability' && tool.id === action.ability;
  if (action.action === 'use_item') return tool.kind === 'item' && tool.id === action.item;
  return (
    tool.kind === action.action || (tool.kind === 'auto' && ['attack', 'approach', 'move'].includes(action.action))
  );
}

function spotMeantBy(summary: BattleSummary, action: Action): Spot | undefined {
  const target = 'target' in action && unitCalled(summary, action.target);
  if (target) return spotOf(target);
  const cell = 'to' in action ? action.to : 'at' in action && action.at;
  return cell ? { cell } : undefined;
}

/** Where it would catch most of those that it is meant for, and fewest of the others, once everyone has moved. */
function bestCellFor(summary: BattleSummary, unit: UnitSummary, power: Power, towards: UnitSummary): Cell {
  const meantFor = power.affects === 'allies' ? 'player' : 'enemy';
  const bodies = activeUnits(summary)
    .filter((other) => isAffected(unit, power, other))
    .map(({ id, at, endsAt, size, side }) => ({ at: id === unit.id ? at : endsAt, size, side }));
  const worthOf = (cell: Cell) =>
    sumOf(bodies, (body) => (distance(point(cell), body) > power.area ? 0 : body.side === meantFor ? 1 : -1));
  const nearestFirst = cellsInRange(summary, unit, power.range).toSorted(
    (a, b) => distance(point(a), towards) - distance(point(b), towards),
  );
  return bestOf(nearestFirst, worthOf) ?? unit.at;
}

// Where an intent's arrow and its tag go. All in cells.
import { nearestCell, point, spanOf } from '../../../../../sims/battle/grid/geometry';
import type { Preview } from '../../../../../sims/battle/preview';
import type { Action, Cell, Unit } from '../../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../../sims/battle/summary';
import { angleBetween, distanceBetween, type Point, pointBetween, pointToward } from '../../../../render/geometry';
import type { Ink, Marking } from './markings';
import { BODY_WIDTHS, placeOf, unitCalled } from '../places';
import { middleOf } from '../camera';

export function routeOf(unit: Unit, path: Cell[], ink: Ink): Marking {
  const start = middleOf(unit);
  const points = path.map((at) => middleOf({ at, size: unit.size }));
  const heading = angleBetween(start, points[0] ?? start);
  // A large body would hide a line through its middle, so that one runs from its leading edge.
  const lead = spanOf(unit) > 1 ? spanOf(unit) / 2 - 0.5 : 0;
  const shaft = [pointToward(start, heading, 0.4), ...points].map((at) => pointToward(at, heading, lead));
  return { kind: 'route', points: shaft, ...ink };
}

/** Beside the line of attack, or else at the unit's feet. */
export function tagPlace(summary: BattleSummary, unit: Unit, action: Action, preview: Preview): Point {
  const line = lineOf(summary, unit, action, preview);
  if (!line) return { x: middleOf(unit).x, y: unit.at[1] + spanOf(unit) - 0.24 };
  const [from, to] = line;
  const side = unit.side === 'enemy' ? 1 : -1;
  const isUpright = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const isShort = distanceBetween(from, to) < 1;
  const { x, y } = pointBetween(from, to, isShort ? 0.5 : 0.35);
  if (!isShort) return { x, y };
  if (action.action !== 'attack') return { x: middleOf(unit).x, y: unit.at[1] + spanOf(unit) - 0.24 };
  return isUpright ? { x: x + side * 0.52, y } : { x, y: y + side * 0.3 };
}

/** To whom it will most likely strike, which for a shooter may be someone other than its target. */
export function lineOf(summary: BattleSummary, unit: Unit, action: Action, { blows }: Preview): [Point, Point] | null {
  const struck = action.action === 'attack' ? blows[0]?.target : undefined;
  const target = 'target' in action ? unitCalled(summary, struck ?? action.target) : undefined;
  const body = target ?? ('at' in action && action.at ? point(action.at) : null);
  if (!body || target?.id === unit.id || action.action === 'approach' || action.action === 'move') return null;
  const aim = nearestCell(body, nearestCell(unit, body.at));
  const from = unit.size === 'large' ? middleOf(point(nearestCell(unit, aim))) : placeOf(summary, unit);
  const to = target?.size === 'small' ? placeOf(summary, target) : middleOf(point(aim));
  const angle = angleBetween(from, to);
  // Each keeps to one side, so that two who attack each other do not share a line.
  const aside = (at: Point, along: number) => pointToward(pointToward(at, angle, along), angle - Math.PI / 2, 0.08);
  return [aside(from, BODY_WIDTHS.small / 2), aside(to, -BODY_WIDTHS.small * 0.75)];
}

// What everyone means to do this round, as markings.
import { sumOf } from '../../../../kernel/lists';
import { memoised } from '../../../../kernel/memo';
import { powerOf } from '../../../../sims/battle/round/aiming';
import { nearestCell, point, spanOf } from '../../../../sims/battle/grid/geometry';
import { type Preview, previewAction } from '../../../../sims/battle/preview';
import type { Action, Cell, Unit } from '../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../sims/battle/summary';
import { angleBetween, distanceBetween, type Point, pointBetween, pointToward } from '../../../render/geometry';
import { PALETTE } from '../../../theme/palette';
import type { Ink, Marking } from './markings';
import { activeUnits, BODY_WIDTHS, placeOf, unitCalled, unitIn } from './places';
import { middleOf } from './camera';

const INKS = {
  enemyMove: { colour: PALETTE.theirs, opacity: 0.75, dashed: true },
  enemyHarm: { colour: PALETTE.harm, opacity: 0.9 },
  enemyAid: { colour: PALETTE.ion, opacity: 0.35 },
  order: { colour: PALETTE.ours, opacity: 1 },
  plan: { colour: PALETTE.ours, opacity: 0.3, dashed: true },
} satisfies Record<string, Ink>;

const PLAIN_WORDS: Partial<Record<Action['action'], string>> = { defend: 'Defend', flee: 'Flee', pass: 'Wait' };

/** By unit id. A swarm that attacks one target from one cell gets one tag, with its damage added up. */
export const intentsOf = memoised((summary: BattleSummary): Map<string, Marking[]> => {
  const plans = activeUnits(summary).flatMap((unit) =>
    unit.intent ? [{ unit, action: unit.intent, preview: previewAction(summary, unit, unit.intent) }] : [],
  );
  const gangOf = ({ unit, action }: (typeof plans)[number]) =>
    action.action === 'attack' ? [unit.at, action.target, unit.order === null].join() : unit.id;
  return new Map(
    plans.map((plan) => {
      const { unit, action, preview } = plan;
      const isEnemy = unit.side === 'enemy';
      const ownInk = unit.order ? INKS.order : INKS.plan;
      const powerInk = powerOf(unit, action)?.affects === 'allies' ? INKS.enemyAid : INKS.enemyHarm;
      const enemyInk = preview.path.length > 0 ? INKS.enemyMove : powerInk;
      const ink = isEnemy ? enemyInk : ownInk;
      const gang = unit.size === 'small' ? plans.filter((other) => gangOf(other) === gangOf(plan)) : [plan];
      const damage = sumOf(gang, (member) => Math.max(0, ...member.preview.blows.map((blow) => blow.damage)));
      const isTagged = gang[0] === plan && (isEnemy ? action.action !== 'pass' : unit.order !== null);
      const words = isTagged ? wordsFor(unit, action, damage) : undefined;
      const tags: Marking[] = words
        ? [{ kind: 'tag', words, colour: ink.colour, ...tagPlace(summary, unit, action, preview) }]
        : [];
      // A faint zone would look like the selected unit's reach.
      const drawn = ink === INKS.plan ? { ...preview, cells: [] } : preview;
      return [unit.id, [...strokesOf(summary, unit, action, drawn, ink), ...tags]];
    }),
  );
});

export function wordsFor(unit: Unit, action: Action, damage: number): string | undefined {
  if (action.action === 'attack') return damage > 0 ? String(damage) : undefined;
  const item = action.action === 'use_item' ? unit.items.find(({ id }) => id === action.item) : undefined;
  const name = (powerOf(unit, action) ?? item)?.name;
  if (!name) return PLAIN_WORDS[action.action];
  return `${name}${unit.side === 'enemy' ? ' next' : ''}${damage > 0 ? ` · ${damage}` : ''}`;
}

/** The route, the line of attack and the cells touched. */
export function strokesOf(
  summary: BattleSummary,
  unit: Unit,
  action: Action,
  { path, cells }: Preview,
  ink: Ink,
): Marking[] {
  if (path.length > 0) return [routeOf(unit, path, ink)];
  const line = lineOf(summary, unit, action);
  const zone: Marking = { kind: 'zone', cells, ...ink };
  return line ? [zone, { kind: 'strike', points: line, ...ink }] : [zone];
}

export function routeOf(unit: Unit, path: Cell[], ink: Ink): Marking {
  const start = middleOf(unit);
  const points = path.map((at) => middleOf({ at, size: unit.size }));
  const heading = angleBetween(start, points[0] ?? start);
  // A large body would hide a line through its middle, so that one runs from its leading edge.
  const lead = spanOf(unit) > 1 ? spanOf(unit) / 2 - 0.5 : 0;
  const shaft = [pointToward(start, heading, 0.4), ...points].map((at) => pointToward(at, heading, lead));
  return { kind: 'route', points: shaft, ...ink };
}

/** On an empty cell of those touched, or else beside the line of attack, or else at the unit's feet. */
export function tagPlace(summary: BattleSummary, unit: Unit, action: Action, { cells }: Preview): Point {
  const line = lineOf(summary, unit, action);
  const emptyCell = cells.length > 1 && cells.findLast((cell) => !unitIn(summary, cell));
  if (emptyCell) return middleOf(point(emptyCell));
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

function lineOf(summary: BattleSummary, unit: Unit, action: Action): [Point, Point] | null {
  const target = 'target' in action ? unitCalled(summary, action.target) : undefined;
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

// What the screen shows before a round is played: each answer comes from the rules themselves, asked of a summary.
import { memoised } from '../../kernel/memo';
import { cellsTouched, centreOf, powerDamage, powerOf, unitsCaught } from './round/aiming';
import { type Blow, blowOf, leavesReach, pursuersOf } from './round/blows';
import { chargeOf } from './round/charges';
import { Field } from './grid/field';
import { isSameCell, point } from './grid/geometry';
import { rulingOn } from './orders';
import { isAtOwnEdge, reachOf, routeFor } from './grid/routes';
import type { Action, Cell, Unit } from './schema';
import { canAttack, isWithin } from './grid/sight';
import type { BattleSummary } from './summary';

type Harm = Pick<Blow, 'hitPercent' | 'damage' | 'flanked'>;

/** As things stand now. Faster units may have moved by the time it happens. */
export interface Preview {
  path: Cell[];
  /** Touched by an ability or an item. */
  cells: Cell[];
  /** What it would do to others, and the parting blows that it would take. */
  blows: ({ target: string; inRange: boolean; kills: boolean } & Harm)[];
  partingBlows: ({ from: string } & Blow)[];
}

const fieldOf = memoised((summary: BattleSummary) => new Field(summary));

export function cellsInReach(summary: BattleSummary, unit: Unit): Cell[] {
  return reachOf(fieldOf(summary), unit)
    .slice(1)
    .map(({ at }) => at);
}

/** What it would spend of its move to get there; undefined if that is out of reach. */
export function costToReach(summary: BattleSummary, unit: Unit, cell: Cell): number | undefined {
  return reachOf(fieldOf(summary), unit).find(({ at }) => isSameCell(at, cell))?.cost;
}

/** Within this range of the unit, and in its sight. */
export function cellsInRange(summary: BattleSummary, unit: Unit, range: number): Cell[] {
  const field = fieldOf(summary);
  return field.cellsAround(unit, range).filter((cell) => isWithin(field, unit, point(cell), range));
}

/** Where each of a group would go. Empty if it cannot move that way. */
export function previewGroupMove(summary: BattleSummary, units: string[], to: Cell): { unit: string; to: Cell }[] {
  const ruling = rulingOn(fieldOf(summary), { kind: 'move_group', units, to });
  return typeof ruling === 'string'
    ? []
    : ruling.flatMap(([{ id }, action]) => (action?.action === 'move' ? { unit: id, to: action.to } : []));
}

/** For an order being considered, or for anyone's intent. */
export function previewAction(summary: BattleSummary, unit: Unit, action: Action): Preview {
  const field = fieldOf(summary);
  const charge = chargeOf(field, unit, action);
  if (charge) {
    const blow = blowOn(charge.target, true, blowOf(field, unit, charge.target, 'charge'));
    return { path: charge.path, partingBlows: [], cells: [], blows: [blow] };
  }
  const isLeaving = action.action === 'flee' && isAtOwnEdge(field, unit);
  const path = routeFor(field, unit, action)?.path ?? [];
  const steps: (Cell | null)[] = isLeaving ? [null] : path;
  const partingBlows = pursuersOf(field, unit)
    .filter((enemy) => steps.some((to, index) => leavesReach(enemy, unit, path[index - 1] ?? unit.at, to)))
    .map((enemy) => ({ from: enemy.id, ...blowOf(field, enemy, unit, 'parting') }));
  return { path, partingBlows, ...previewHarm(field, unit, action) };
}

function previewHarm(field: Field, unit: Unit, action: Action): Pick<Preview, 'cells' | 'blows'> {
  const target = action.action === 'attack' && field.findActive(action.target);
  if (target)
    return {
      cells: [],
      blows: [blowOn(target, canAttack(field, unit, target), blowOf(field, unit, target))],
    };
  const power = powerOf(unit, action);
  const centre =
    power && (action.action === 'ability' || action.action === 'use_item') && centreOf(field, unit, power, action);
  if (!centre) return { cells: [], blows: [] };
  const inRange = isWithin(field, unit, centre, power.range);
  const blows = unitsCaught(field, unit, power, centre).map((caught) =>
    blowOn(caught, inRange, { hitPercent: 100, damage: powerDamage(unit, power, caught), flanked: false }),
  );
  return { cells: cellsTouched(field, power, centre), blows };
}

function blowOn(target: Unit, inRange: boolean, harm: Harm): Preview['blows'][number] {
  return { target: target.id, inRange, kills: harm.damage >= target.health, ...harm };
}

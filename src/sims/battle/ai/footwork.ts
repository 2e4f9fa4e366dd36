import { bestOf } from '../../../kernel/lists';
import { TERRAIN } from '../../crew/schema';
import { isFlanking, isInCover } from '../round/blows';
import type { Field } from '../grid/field';
import { distance, isSameCell } from '../grid/geometry';
import { cellsPerRound, pathToward, reachOf } from '../grid/routes';
import type { Action, Cell, Unit } from '../schema';
import { canAttack, isMelee } from '../grid/sight';
import { rangeOf } from '../../crew/sheet';

const FORMATION_CELLS = 3;
const LEAST_FORMATION_PACE = 2;

/** To a cell that flanks, has cover or leaves a doorway clear, if one is in reach; else by the shortest way. */
export function advanceOn(field: Field, unit: Unit, target: Unit): Action {
  const cells = cellsPerRound(unit);
  const toGo = distance(unit, target) - rangeOf(unit);
  if (toGo <= cells && isStandingStill(field, target)) {
    const places = placesToAttack(field, unit, target);
    const merit = (at: Cell) => meritOf(field, unit, target, at);
    const best = bestOf(places, merit);
    if (best && places.some((at) => merit(at) !== 0)) return { action: 'move', to: best, target: target.id };
  }
  const pace = toGo > cells ? formationPace(field, unit, target) : cells;
  return pace < cells ? { action: 'approach', target: target.id, pace } : { action: 'approach', target: target.id };
}

/** A shooter in a doorway steps aside for the fighters behind it, if it can still shoot from there. */
export function clearDoorway(field: Field, unit: Unit, victim: Unit): Action | undefined {
  if (isMelee(unit) || distance(unit, victim) === 1 || !plugsDoorway(field, unit, victim, unit.at)) return undefined;
  const to = placesToAttack(field, unit, victim).find((at) => !isDoorway(field, at));
  return to && { action: 'move', to };
}

/** For a unit that can reach nobody: out of the line of fire, or else nothing. */
export function takeShelter(field: Field, unit: Unit): Action {
  const shooters = field.enemiesOf(unit).filter((enemy) => !isMelee(enemy));
  const isSafe = (at: Cell) => !shooters.some((enemy) => canAttack(field, enemy, { at, size: unit.size }));
  const to = isSafe(unit.at)
    ? undefined
    : pathToward(field, unit, { isMet: (index) => isSafe(field.cellAt(index)) }, null).at(-1);
  return to ? { action: 'move', to } : { action: 'pass' };
}

/** Nearest first. */
function placesToAttack(field: Field, unit: Unit, target: Unit): Cell[] {
  return reachOf(field, unit)
    .map(({ at }) => at)
    .filter((at) => !isSameCell(at, unit.at) && canAttack(field, unit, target, at));
}

/** Someone with an enemy in range will most likely stay to fight. */
function isStandingStill(field: Field, target: Unit): boolean {
  return field.enemiesOf(target).some((enemy) => canAttack(field, target, enemy));
}

function meritOf(field: Field, unit: Unit, target: Unit, at: Cell): number {
  const edge = isMelee(unit)
    ? isFlanking(field, unit, target, at)
    : isInCover(field, unit, at) && distance({ at, size: unit.size }, target) > 1;
  return Number(edge) - 2 * Number(plugsDoorway(field, unit, target, at));
}

/** Nobody outruns the slowest fighter near them, and a shooter that is out in front lets them catch up. */
function formationPace(field: Field, unit: Unit, target: Unit): number {
  const line = field
    .around(unit, FORMATION_CELLS)
    .filter((other) => other.side === unit.side && isMelee(other) && other.size === unit.size);
  const isInFront = line.length > 0 && line.every((ally) => distance(ally, target) > distance(unit, target));
  if (isInFront && !isMelee(unit)) return 1;
  return Math.max(LEAST_FORMATION_PACE, Math.min(cellsPerRound(unit), ...line.map(cellsPerRound)));
}

function plugsDoorway(field: Field, unit: Unit, target: Unit, at: Cell): boolean {
  if (unit.size !== 'medium' || !isDoorway(field, at)) return false;
  const apart = distance({ at, size: unit.size }, target);
  return field.alliesOf(unit).some((ally) => isMelee(ally) && distance(ally, target) > apart);
}

function isDoorway(field: Field, [x, y]: Cell): boolean {
  const isWall = (dx: number, dy: number) => field.terrainAt(x + dx, y + dy) === TERRAIN.wall;
  return (isWall(0, -1) && isWall(0, 1)) || (isWall(-1, 0) && isWall(1, 0));
}

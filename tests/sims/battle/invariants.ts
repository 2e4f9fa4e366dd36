import { statOf } from '../../../src/sims/crew/sheet';
import { cellsOf } from '../../../src/sims/battle/grid/geometry';

/** What holds after every round of every battle, as the names of whatever does not. */
export function battleFaults({ map, units }) {
  const standing = units.filter(({ status }) => status === 'active');
  const sharers = new Map();
  for (const unit of standing)
    for (const cell of cellsOf(unit)) sharers.set(`${cell.join()}`, [...(sharers.get(cell.join()) ?? []), unit]);
  const isLegal = (group) =>
    group.length === 1 ||
    (group.length <= 4 && group.every(({ size, side }) => size === 'small' && side === group[0].side));
  return Object.entries({
    'nobody is in a wall or off the map': standing.flatMap(cellsOf).every(([x, y]) => (map[y]?.[x] ?? '#') !== '#'),
    'only small allies share a cell': [...sharers.values()].every(isLegal),
    'health is whole and within its bounds': units.every(
      (unit) => Number.isInteger(unit.health) && unit.health >= 0 && unit.health <= statOf(unit, 'health'),
    ),
    'the fallen, and only they, have no health': units.every(
      ({ health, status }) => (health === 0) === (status === 'dead' || status === 'captured'),
    ),
  }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}

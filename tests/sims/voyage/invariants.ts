import { MOST } from '../../../src/sims/voyage/limits';

export function voyageFaults(summary, { ship, crew, seen, ending }) {
  const isCount = (value) => Number.isInteger(value) && value >= 0;
  const ids = crew.map(({ sheet }) => sheet.id);
  return Object.entries({
    'stores are whole and never negative': [summary.fuel, summary.scrap, summary.missiles].every(isCount),
    'hull is within its bounds': isCount(summary.hull) && summary.hull <= summary.maxHull,
    'the crew fit their berths': crew.length <= MOST.crew && (crew.length > 0 || ending !== null),
    'no id is used twice': new Set(ids).size === ids.length,
    'no event repeats': new Set(seen).size === seen.length,
    'the ship holds no more than it can':
      ship.weapons.length <= MOST.weapon && ship.cargo.length <= MOST.cargo && ship.reactor <= MOST.reactor,
  }).flatMap(([rule, holds]) => (holds ? [] : rule));
}

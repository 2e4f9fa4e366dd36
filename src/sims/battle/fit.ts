import { checkCount, checkIds, Misfit } from '../../kernel/fit';
import { cellsOf } from './grid/geometry';
import { ruleOf } from './objectives/table';
import type { Battle } from './schema';

export function checkFit({ map, units, placing, script, objective }: Battle): void {
  for (const unit of units) {
    checkCount(`cooldowns for ${unit.name}`, unit.cooldowns, unit.abilities);
    const isOnMap = cellsOf(unit).every(([x, y]) => map[y]?.[x] !== undefined);
    if (unit.status === 'active' && !isOnMap) throw new Misfit(`${unit.name} is off the map`);
  }
  const scripted = script.flatMap(({ when, then }) => [
    'unit' in when ? when.unit : null,
    ...('unit' in then ? [then.unit] : then.units),
  ]);
  const named =
    (objective &&
      ruleOf(objective)
        .roles?.(objective)
        ?.map(({ id }) => id)) ??
    [];
  checkIds('unit', [...(placing?.units ?? []), ...scripted, ...named], units);
}

// From a tactics file to a battle ready to begin, or a problem that names its place.
import { TERRAIN } from '../../sims/crew/schema';
import { Field } from '../../sims/battle/grid/field';
import { cellsOf, distance } from '../../sims/battle/grid/geometry';
import { bringOn, DEFAULT_MAP, enlist, formationPlace, placeInFormation } from '../../sims/battle/setup/placement';
import type { BattleScript, Cell, Lineup, BattleFile, Unit } from '../../sims/battle/schema';
import { isSolid, THINGS } from '../../sims/battle/things/table';
import { checkUnique, lookUp } from '../lookup';
import { type Path, Problem } from '../reader/problem';
import { type Catalogue, resolveFighter } from './fighter';
import { checkObjective, checkRoles } from './objective';

export function resolveBattle(file: BattleFile, catalogue: Catalogue): Lineup {
  const { name, rules, script, objective, map = DEFAULT_MAP } = file;
  checkMap(map);
  checkUnique(
    file.units.map(({ id }) => id),
    'id',
    (index) => ['units', index, 'id'],
  );
  const units = file.units.map(({ side, at: _at, ...design }, index) =>
    enlist(resolveFighter(design, catalogue, ['units', index]), side),
  );
  const lateIds = checkScript(script, units);
  for (const id of objective ? checkRoles(objective, units, lateIds) : []) lateIds.add(id);
  const lineup = { name, map, rules, units, script, ...(objective && { objective }) };

  const field = new Field(lineup);
  const unplaced = units.filter((unit, index) => {
    const at = file.units[index]?.at;
    if (at) checkGround(field, unit, at, ['units', index, 'at']);
    if (lateIds.has(unit.id)) unit.at = at ?? formationPlace(field, unit);
    else if (at) place(field, unit, at, ['units', index, 'at']);
    return !at && !lateIds.has(unit.id);
  });
  const [homeless] = placeInFormation(field, unplaced);
  if (homeless)
    throw new Problem(['units', units.indexOf(homeless)], `there is no room on the map for "${homeless.id}".`);
  for (const side of ['player', 'enemy'] as const) {
    if (field.active(side).length === 0)
      throw new Problem(['units'], `the ${side} side has nobody on the field. Add a unit with "side": "${side}".`);
  }
  if (objective) checkObjective(objective, field);
  return lineup;
}

function checkMap(map: string[]): void {
  const things = [THINGS.airlock, THINGS.canister, THINGS.open_door, THINGS.shut_door];
  const known = [...Object.values(TERRAIN), ...things.flatMap(({ marks }) => Array.from(marks))];
  map.forEach((row, y) => {
    const x = Array.from(row).findIndex((mark) => !known.includes(mark));
    if (x >= 0)
      throw new Problem(
        ['map', y],
        `has "${Array.from(row)[x]}" at x = ${x}. A cell is . floor, # wall, ~ rough, + cover, @ airlock, ! canister, / open door, or 1 to 4 for a shut door that takes so many blows.`,
      );
    if (row.length !== map[0]?.length)
      throw new Problem(
        ['map', y],
        `is ${row.length} cells long, and the first row ${map[0]?.length}. Make them the same.`,
      );
  });
}

function checkGround(field: Field, { id, size, side }: Unit, at: Cell, path: Path): void {
  const body = size === 'large' ? `"${id}", which takes 4 by 4 cells,` : `"${id}"`;
  for (const cell of cellsOf({ at, size })) {
    if (!field.contains(cell))
      throw new Problem(
        path,
        `${body} is off the map, which runs from [0, 0] to [${field.width - 1}, ${field.height - 1}].`,
      );
    const thing = field.thingAt(cell);
    if (isSolid(field.terrainAt(...cell)) || (thing === 'shut_door' && side === 'enemy'))
      throw new Problem(
        path,
        `${body} is in the ${thing ? THINGS[thing].name.toLowerCase() : 'wall'} at [${cell.join(', ')}].`,
      );
  }
}

function place(field: Field, unit: Unit, at: Cell, path: Path): void {
  if (field.canStand(unit, at)) return bringOn(field, unit, at);
  const other = field.active().find((placed) => distance(placed, { at, size: unit.size }) === 0);
  throw new Problem(path, `"${unit.id}" overlaps "${other?.id}". Only small allies share a cell, four at most.`);
}

/** Returns the ids of the units that arrive as reinforcements. */
function checkScript(script: BattleScript, units: Unit[]): Set<string> {
  checkUnique(
    script.map(({ id }) => id),
    'id',
    (index) => ['script', index, 'id'],
  );
  const late = script.flatMap(({ when, then: action }, index) => {
    if ('unit' in when) lookUp(units, when.unit, 'unit', ['script', index, 'when', 'unit']);
    if (action.kind === 'reinforcements')
      return action.units.map((id, slot) => lookUp(units, id, 'unit', ['script', index, 'then', 'units', slot]).id);
    lookUp(units, action.unit, 'unit', ['script', index, 'then', 'unit']);
    return [];
  });
  return new Set(late);
}

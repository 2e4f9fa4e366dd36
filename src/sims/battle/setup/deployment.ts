// Where the rules allow it, the player places units before round 1, and each reinforcement as it arrives.
import { range } from '../../../kernel/lists';
import type { Ruling } from '../../../kernel/ruling';
import { quoted } from '../../../kernel/words';
import { Field } from '../grid/field';
import { fieldKnownTo } from '../grid/fog';
import { isSameCell } from '../grid/geometry';
import { planRound } from '../ai/plan';
import { relocate } from '../round/movement';
import type { Battle, BattleCommand, BattleContext, Cell, PlacingCommand, Unit } from '../schema';
import { isSolid } from '../things/table';

const OWN_SHARE_OF_MAP = 1 / 3;
const ARRIVAL_REACH = 2;

export function offerDeployment(battle: Battle, field: Field): void {
  const cells = range(field.width * field.height).map((index) => field.cellAt(index));
  offer(
    battle,
    field,
    field.active('player'),
    cells.filter(([x]) => x < field.width * OWN_SHARE_OF_MAP),
  );
}

export function offerArrivals(battle: Battle, field: Field, werePending: Unit[]): void {
  const arrived = werePending.filter(({ side, status }) => side === 'player' && status === 'active');
  offer(
    battle,
    field,
    arrived,
    arrived.flatMap((unit) => field.cellsAround(unit, ARRIVAL_REACH)),
  );
}

export function placingRuling(battle: Battle, command: PlacingCommand): Ruling<BattleContext> {
  const { placing } = battle;
  const field = new Field(battle);
  if (!placing) return 'Nobody is waiting to be placed.';
  if (command.kind === 'begin') {
    return ({ random }) => {
      battle.placing = null;
      planRound(field, random);
    };
  }
  const unit = fieldKnownTo(field, 'player').find(command.unit);
  if (!unit) return `Nobody here is called ${quoted(command.unit)}.`;
  if (!placing.units.includes(unit.id)) return `${unit.name} cannot be placed now.`;
  if (!placing.cells.some((cell) => isSameCell(cell, command.to))) return 'Place them on one of the marked cells.';
  return field.without([unit], () => field.canStand(unit, command.to))
    ? () => relocate(field, unit, command.to)
    : 'There is no room there.';
}

/** The first, which is the default, leaves everyone where they are. */
export function placingChoices(battle: Battle): BattleCommand[] {
  const { units = [], cells = [] } = battle.placing ?? {};
  const places = units.flatMap((unit) => cells.map(([x, y]): PlacingCommand => ({ kind: 'place', unit, to: [x, y] })));
  return [{ kind: 'begin' }, ...places.filter((command) => typeof placingRuling(battle, command) !== 'string')];
}

function offer(battle: Battle, field: Field, units: Unit[], cells: Cell[]): void {
  if (!battle.rules.placement || units.length === 0) return;
  const open = new Set(cells.filter((cell) => !isSolid(field.terrainAt(...cell))).map((cell) => field.indexOf(cell)));
  battle.placing = { units: units.map(({ id }) => id), cells: Array.from(open, (index) => field.cellAt(index)) };
}

import { copyState } from '../../kernel/copy';
import { counted, quoted } from '../../kernel/words';
import type { Power } from '../crew/schema';
import { suffers } from '../crew/sheet';
import { abilityOf, type Aim, aimedAt, hasVerb, isAffected, cooldownOf } from './round/aiming';
import { isInCover } from './round/blows';
import { chargePath, LEAST_CHARGE_CELLS } from './round/charges';
import type { Field } from './grid/field';
import { isSameCell, point } from './grid/geometry';
import { cellsPerRound, pathToward, reachOf } from './grid/routes';
import type { Action, BattleCommand, Cell, PlacingCommand, Unit } from './schema';
import { isAtHome } from './objectives/table';
import { whyNotUse } from './things/deeds';
import { isWithin } from './grid/sight';

/** The orders that a command comes to, or the reason that it is refused. */
export function rulingOn(
  field: Field,
  command: Exclude<BattleCommand, PlacingCommand>,
): string | [Unit, Action | null][] {
  const units: Unit[] = [];
  for (const id of command.kind === 'move_group' ? new Set(command.units) : [command.unit]) {
    const unit = field.find(id);
    if (!unit) return `Nobody here is called ${quoted(id)}.`;
    const reason = whyNoOrders(unit);
    if (reason) return reason;
    units.push(unit);
  }
  if (command.kind === 'move_group') return groupMove(field, units, command.to);
  if (command.kind === 'cancel_order') return units.map((unit) => [unit, null]);
  const { kind: _kind, unit: _unit, ...action } = copyState(command);
  return units.flatMap((unit) => whyNot(field, unit, action) ?? [])[0] ?? units.map((unit) => [unit, action]);
}

function whyNoOrders(unit: Unit): string | null {
  if (unit.side !== 'player') return `${unit.name} is not yours to command.`;
  return whyAbsent(unit) ?? (suffers(unit, 'stun') ? `${unit.name} is stunned.` : null);
}

function whyAbsent({ name, status }: Unit): string | null {
  const words = {
    active: null,
    pending: 'has not arrived yet',
    dead: 'is dead',
    captured: 'has been captured',
    fled: 'has left the field',
  }[status];
  return words && `${name} ${words}.`;
}

function whyNot(field: Field, unit: Unit, action: Action): string | null {
  const isMove = action.action === 'move' || action.action === 'approach' || action.action === 'flee';
  if (isMove && suffers(unit, 'root')) return `${unit.name} is rooted to the spot.`;
  switch (action.action) {
    case 'move':
      if (isSameCell(action.to, unit.at)) return `${unit.name} is already there.`;
      if (!reachOf(field, unit).some(({ at }) => isSameCell(at, action.to)))
        return `${unit.name} cannot get there: ${counted(cellsPerRound(unit), 'cell')} a round, by an open way.`;
      return action.target === undefined ? null : whyNotEnemy(field, action.target);
    case 'approach':
    case 'attack':
      return whyNotEnemy(field, action.target);
    case 'ability': {
      const ability = abilityOf(unit, action.ability);
      if (!ability) return `${unit.name} has no ability called ${quoted(action.ability)}.`;
      const cooldown = cooldownOf(unit, ability.id);
      return cooldown
        ? `${ability.name} is ready in ${counted(cooldown, 'round')}.`
        : whyBadAim(field, unit, ability, action);
    }
    case 'flee':
      return isAtHome(field.scene) ? 'There is nowhere to run to on your own ship.' : null;
    case 'use':
      return whyNotUse(field, unit, action);
    case 'use_item': {
      const item = unit.items.find(({ id }) => id === action.item);
      if (!item) return `${unit.name} carries nothing called ${quoted(action.item)}.`;
      return item.slot === 'consumable' ? whyBadAim(field, unit, item, action) : null;
    }
    default:
      return null;
  }
}

function whyNotEnemy(field: Field, id: string): string | null {
  const target = field.find(id);
  if (!target) return `Nobody here is called ${quoted(id)}.`;
  return target.side === 'player' ? `${target.name} is on your side.` : whyAbsent(target);
}

/** A unit may be aimed at from out of range, in the hope that it comes nearer. A cell stays where it is. */
function whyBadAim(field: Field, unit: Unit, power: Power & { name: string }, { at, target: id }: Aim): string | null {
  if (hasVerb(power, 'hide') && !isInCover(field, unit)) return `${unit.name} can hide only in cover.`;
  if (hasVerb(power, 'ignite') && field.scene.weather === 'thunderstorm') return 'Nothing will burn in this rain.';
  if (aimedAt(power) === 'self') return null;
  if (aimedAt(power) === 'cell') {
    if (!at) return `${power.name} needs a cell to aim at.`;
    const isOpen = hasVerb(power, 'works') ? field.contains(at) : !field.isWalled(at);
    return isOpen && isWithin(field, unit, point(at), power.range)
      ? null
      : `${power.name} reaches ${counted(power.range, 'cell')}, in a line of sight.`;
  }
  const target = field.find(id);
  if (!target) return `${power.name} needs a target.`;
  if (hasVerb(power, 'charge') && !chargePath(field, unit, target))
    return `A charge needs a straight, open run of ${LEAST_CHARGE_CELLS} to ${cellsPerRound(unit)} cells.`;
  return whyAbsent(target) ?? (isAffected(unit, power, target) ? null : `${power.name} is for ${power.affects}.`);
}

/** The whole group shifts by as much of the leader's way as the slowest can cover. */
function groupMove(field: Field, group: Unit[], to: Cell): string | [Unit, Action][] {
  const [leader, ...rest] = group;
  const pace = Math.min(...group.map(cellsPerRound));
  if (!leader || !field.contains(to)) return 'That is off the map.';
  const toward = (unit: Unit, goal: Cell) => {
    const others = group.filter((other) => other !== unit);
    return field.without(others, () =>
      pathToward(field, unit, { isMet: (index) => isSameCell(field.cellAt(index), goal) }, [goal]),
    );
  };
  const end = toward(leader, to).slice(0, pace).at(-1);
  if (!end) return 'The group cannot move that way.';
  const placeOf = ({ at }: Unit): Cell => [at[0] + end[0] - leader.at[0], at[1] + end[1] - leader.at[1]];
  const followers = rest.map((unit): [Unit, Action] => {
    const place = toward(unit, placeOf(unit)).at(-1) ?? toward(unit, end).slice(0, -1).at(-1);
    return [unit, place ? { action: 'move', to: place } : { action: 'pass' }];
  });
  return [[leader, { action: 'move', to: end }], ...followers];
}

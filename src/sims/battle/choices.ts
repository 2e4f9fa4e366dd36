import { suffers } from '../crew/sheet';
import type { Field } from './grid/field';
import { aimsFor } from './ai/power-use';
import { reachOf } from './grid/routes';
import type { Action, BattleCommand, Unit } from './schema';
import { canAttack } from './grid/sight';
import { readyAbilities } from './round/aiming';

export function choicesOn(field: Field): BattleCommand[] {
  return field
    .active('player')
    .flatMap((unit) => actionsFor(field, unit).map((action) => ({ kind: 'order' as const, unit: unit.id, ...action })));
}

export function actionsFor(field: Field, unit: Unit): Action[] {
  if (suffers(unit, 'stun')) return [];
  const enemies = field.enemiesOf(unit);
  const moves: Action[] = [
    ...enemies
      .filter((enemy) => !canAttack(field, unit, enemy))
      .map(({ id }): Action => ({ action: 'approach', target: id })),
    ...reachOf(field, unit)
      .slice(1)
      .map(({ at }): Action => ({ action: 'move', to: at })),
    { action: 'flee' },
  ];
  const abilities = readyAbilities(unit);
  const items = unit.items.filter((item, index) => unit.items.findIndex(({ id }) => id === item.id) === index);
  return [
    ...enemies
      .filter((enemy) => canAttack(field, unit, enemy))
      .map(({ id }): Action => ({ action: 'attack', target: id })),
    ...abilities.flatMap((ability) =>
      aimsFor(field, unit, ability).map((aim): Action => ({ action: 'ability', ability: ability.id, ...aim })),
    ),
    ...items.flatMap((item) =>
      (item.slot === 'consumable' ? aimsFor(field, unit, item) : [{}]).map((aim): Action => ({
        action: 'use_item',
        item: item.id,
        ...aim,
      })),
    ),
    { action: 'defend' },
    { action: 'pass' },
    ...(suffers(unit, 'root') ? [] : moves),
  ];
}

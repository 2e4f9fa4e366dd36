import { suffers } from '../crew/sheet';
import type { Field } from './grid/field';
import { aimsFor } from './ai/power-use';
import { reachOf } from './grid/routes';
import type { Action, BattleCommand, Unit } from './schema';
import { canAttack } from './grid/sight';
import { isAtHome } from './objectives/table';
import { usesFor } from './things/deeds';
import { SHOVE } from './things/shove';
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
    ...(isAtHome(field.scene) ? [] : [{ action: 'flee' } as const]),
  ];
  // On a bare floor there is nothing to shove anyone into.
  const shoves = field.things.length > 0 && !unit.abilities.some(({ id }) => id === SHOVE.id);
  const abilities = [...readyAbilities(unit), ...(shoves ? [SHOVE] : [])];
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
    ...usesFor(field, unit),
    { action: 'defend' },
    { action: 'pass' },
    ...(suffers(unit, 'root') ? [] : moves),
  ];
}

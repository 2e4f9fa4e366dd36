// What things do to bodies: a canister's burst, and the way out through an airlock.
import { TERRAIN } from '../../crew/schema';
import type { Field } from '../grid/field';
import { point } from '../grid/geometry';
import { isWithin } from '../grid/sight';
import { placesOf } from '../round/attacks';
import { damageTo } from '../round/blows';
import { fallIfNoHealth, wound } from '../round/harm';
import type { BattleContext, Cell, Unit } from '../schema';
import { CANISTER } from './table';

/** It hurts both sides, and sets off the canisters that it reaches. Nothing happens where there is none. */
export function burst(field: Field, user: Unit, at: Cell, context: BattleContext): void {
  if (field.thingAt(at) !== 'canister') return;
  field.setTerrain(at, TERRAIN.rough);
  const cells = field.cellsAround(point(at), CANISTER.cells).filter((cell) => !field.blocksSight(...cell));
  context.emit({ kind: 'thing_used', unit: user.id, deed: 'burst', at: [...at], terrain: TERRAIN.rough, cells });
  for (const unit of field.active().filter((one) => isWithin(field, point(at), one, CANISTER.cells))) {
    const damage = damageTo(unit, CANISTER.damage, CANISTER.type);
    const places = placesOf(user, unit);
    context.onAttempt?.({ ...places, at: places.to, hitPercent: 100, damage: 0, flanked: false, isParting: false });
    wound(unit, damage);
    context.emit({ kind: 'hit', ...places, damage, health: unit.health, type: CANISTER.type, power: true });
    fallIfNoHealth(field, unit, context);
  }
  for (const cell of cells) burst(field, user, cell, context);
}

/** `unit` has been pushed against whatever is `at` this cell. */
export function collide(field: Field, user: Unit, unit: Unit, at: Cell, context: BattleContext): void {
  if (field.thingAt(at) !== 'airlock') return burst(field, user, at, context);
  const damage = unit.health;
  wound(unit, damage);
  context.emit({ kind: 'spaced', unit: user.id, target: unit.id, at, damage, health: 0 });
  fallIfNoHealth(field, unit, context);
}

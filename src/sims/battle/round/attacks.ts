import { bestOf } from '../../../kernel/lists';
import { type BlowKind, blowOf } from './blows';
import type { Field } from '../grid/field';
import { isConcealed } from '../grid/fog';
import { afflict, fallIfNoHealth, wound } from './harm';
import type { BattleContext, Cell, Unit } from '../schema';
import { canAttack, isMelee } from '../grid/sight';
import { rangeOf } from '../../crew/sheet';

export function placesOf(unit: Unit, target: Unit): { unit: string; target: string; from: Cell; to: Cell } {
  return { unit: unit.id, target: target.id, from: [...unit.at], to: [...target.at] };
}

/** Checked against where everyone now stands. A shooter whose target has left or died tries another in range. */
export function attack(field: Field, unit: Unit, targetId: string, context: BattleContext): void {
  const target = field.findActive(targetId);
  if (target && canAttack(field, unit, target)) return strike(field, unit, target, 'plain', context);
  if (target) context.emit({ kind: isMelee(unit) ? 'too_far_for_melee' : 'out_of_range', ...placesOf(unit, target) });
  const other = isMelee(unit) ? undefined : weakestInRange(field, unit);
  if (other) strike(field, unit, other, 'plain', context);
}

export function weakestInRange(field: Field, unit: Unit): Unit | undefined {
  return bestOf(
    field
      .around(unit, rangeOf(unit))
      .filter((other) => other.side !== unit.side && canAttack(field, unit, other) && !isConcealed(field, other)),
    ({ health }) => -health,
  );
}

export function strike(field: Field, unit: Unit, target: Unit, kind: BlowKind, context: BattleContext): void {
  const isParting = kind === 'parting';
  unit.hidden = false;
  const { hitPercent, damage, type, flanked } = blowOf(field, unit, target, kind);
  const { from, to } = placesOf(unit, target);
  const parting = isParting && { parting: true as const };
  if (!isParting) unit.chaseRounds = 0;
  context.onAttempt?.({ unit: unit.id, target: target.id, at: to, hitPercent, damage, flanked, isParting });
  if (!context.random.chance(hitPercent))
    return context.emit({ kind: 'miss', unit: unit.id, target: target.id, from, to, ...parting });
  wound(target, damage);
  context.emit({
    kind: 'hit',
    unit: unit.id,
    target: target.id,
    from,
    to,
    damage,
    health: target.health,
    type,
    ...parting,
    ...(flanked && { flanked }),
    ...(kind === 'charge' && { charged: true as const }),
  });
  fallIfNoHealth(field, target, context);
  if (unit.weapon?.inflicts && !isParting) afflict(target, unit.weapon.inflicts, unit.weapon.name, context);
}

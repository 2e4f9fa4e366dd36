// Where an ability or a thrown item lands, and whom it catches.
import type { Ability, Power, Verb } from '../../crew/schema';
import { verbStrength } from '../../crew/sheet';
import { damageTo } from './blows';
import type { Field } from '../grid/field';
import { type Body, point } from '../grid/geometry';
import type { Action, Cell, Unit } from '../schema';
import { isWithin } from '../grid/sight';
import { SHOVE } from '../things/shove';

export interface Aim {
  target?: string;
  at?: Cell;
}

/** Something aimed at a cell stays there, so it can be dodged. Something aimed at a unit follows it. */
export function aimedAt(power: Power): 'self' | 'cell' | 'unit' {
  if (power.range === 0) return 'self';
  return power.area > 0 || power.verbs.some(({ verb }) => verb === 'terrain' || verb === 'ignite' || verb === 'works')
    ? 'cell'
    : 'unit';
}

export function hasVerb({ verbs }: Power, name: Verb['verb']): boolean {
  return verbs.some(({ verb }) => verb === name);
}

/** Rounds until this ability can be used again. */
export function cooldownOf({ abilities, cooldowns }: Unit, ability: string): number {
  return cooldowns[abilities.findIndex(({ id }) => id === ability)] ?? 0;
}

export function readyAbilities({ abilities, cooldowns }: Unit): Unit['abilities'] {
  return abilities.filter((_, slot) => cooldowns[slot] === 0);
}

export function abilityOf({ abilities }: Unit, wanted: string): Ability | undefined {
  return abilities.find(({ id }) => id === wanted) ?? (wanted === SHOVE.id ? SHOVE : undefined);
}

/** The ability or the consumable that an action uses. */
export function powerOf(unit: Unit, action: Action) {
  if (action.action === 'ability') return abilityOf(unit, action.ability);
  const item = action.action === 'use_item' ? unit.items.find(({ id }) => id === action.item) : undefined;
  return item?.slot === 'consumable' ? item : undefined;
}

export function centreOf(field: Field, user: Unit, power: Power, { target, at }: Aim): Body | undefined {
  if (aimedAt(power) === 'self') return user;
  return aimedAt(power) === 'cell' ? at && point(at) : field.findActive(target);
}

/** Walls shelter what is behind them. */
export function cellsTouched(field: Field, power: Power, centre: Body): Cell[] {
  if (hasVerb(power, 'works')) return [[...centre.at]];
  return field
    .cellsAround(centre, power.area)
    .filter((cell) => !field.isWalled(cell) && isWithin(field, centre, point(cell), power.area));
}

export function isAffected(user: Unit, { affects }: Power, unit: Unit): boolean {
  return affects === 'all' || (affects === 'allies') === (unit.side === user.side);
}

export function unitsCaught(field: Field, user: Unit, power: Power, centre: Body): Unit[] {
  const isSingle = aimedAt(power) !== 'cell' && power.area === 0;
  return field
    .active()
    .filter((unit) =>
      isSingle ? unit === centre : isAffected(user, power, unit) && isWithin(field, centre, unit, power.area),
    );
}

export function verbDamage(user: Unit, verb: Extract<Verb, { verb: 'damage' }>, target: Unit): number {
  return damageTo(target, verbStrength(user, verb), verb.type);
}

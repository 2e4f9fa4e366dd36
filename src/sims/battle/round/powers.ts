// Abilities and items, carried out. Neither rolls to hit: the way to avoid one is to be elsewhere.
import { equip, healingOf, isPotion, takeOut } from '../../crew/inventory';
import { type Ability, type Consumable, TERRAIN, type Verb } from '../../crew/schema';
import { heal } from '../../crew/sheet';
import { abilityOf, type Aim, cellsTouched, centreOf, hasVerb, unitsCaught, verbDamage } from './aiming';
import { placesOf } from './attacks';
import { isInCover } from './blows';
import { duel } from './duels';
import type { Field } from '../grid/field';
import { type Body, distance, offsetAlong } from '../grid/geometry';
import { afflict, fallIfNoHealth, wound } from './harm';
import { relocate } from './movement';
import type { ActionOf, BattleContext, Cell, Unit } from '../schema';
import { isWithin } from '../grid/sight';
import { burst, collide } from '../things/accidents';
import { ignite } from './weather';

export function useAbility(field: Field, user: Unit, action: ActionOf<'ability'>, context: BattleContext): void {
  const slot = user.abilities.findIndex(({ id }) => id === action.ability);
  const ability = abilityOf(user, action.ability);
  if (ability && hasVerb(ability, 'charge')) return;
  // One more than it says, because this round's end counts one off.
  if (ability && cast(field, user, ability, action, context) && slot >= 0)
    user.cooldowns = user.cooldowns.with(slot, ability.cooldown + 1);
}

export function useItem(field: Field, user: Unit, action: ActionOf<'use_item'>, context: BattleContext): void {
  const item = user.items.find(({ id }) => id === action.item);
  if (!item) return;
  if (item.slot !== 'consumable') {
    equip(user, item);
    context.emit({ kind: 'item_equipped', unit: user.id, item: item.id, name: item.name, health: user.health });
  } else if (isPotion(item)) {
    takeOut(user, item);
    context.emit({
      kind: 'health_potion_used',
      unit: user.id,
      amount: heal(user, healingOf(item)),
      health: user.health,
    });
  } else if (cast(field, user, item, action, context)) takeOut(user, item);
}

/** False if its target has gone, and it was not spent. */
function cast(field: Field, user: Unit, power: Ability | Consumable, aim: Aim, context: BattleContext): boolean {
  const centre = centreOf(field, user, power, aim);
  if (!centre) return false;
  const [from, to] = [copy(user.at), copy(centre.at)];
  if (!isWithin(field, user, centre, power.range)) {
    context.emit({ kind: 'out_of_range', unit: user.id, from, to, target: aim.target ?? user.id });
    return false;
  }
  if (power.affects !== 'allies') user.hidden = false;
  const cells = cellsTouched(field, power, centre);
  const caught = unitsCaught(field, user, power, centre);
  const { id, name, icon } = power;
  context.emit(
    'slot' in power
      ? { kind: 'item_used', item: id, unit: user.id, from, to, name, icon, cells }
      : { kind: 'ability_used', ability: id, unit: user.id, from, to, name, icon, cells },
  );
  for (const { id: target, at } of caught)
    context.onAttempt?.({ unit: user.id, target, at, hitPercent: 100, damage: 0, flanked: false, isParting: false });
  for (const verb of power.verbs) {
    if (verb.verb === 'terrain') reshape(field, user, cells, TERRAIN[verb.to], context);
    else if (verb.verb === 'works')
      reshape(
        field,
        user,
        cells,
        field.terrainAt(...centre.at) === TERRAIN.wall ? TERRAIN.floor : TERRAIN.cover,
        context,
      );
    else if (verb.verb === 'ignite') ignite(field, cells, context);
    else
      for (const unit of caught)
        if (unit.status === 'active') applyVerb({ field, user, centre, name }, verb, unit, context);
  }
  if (power.area > 0 && hasVerb(power, 'damage')) for (const cell of cells) burst(field, user, cell, context);
  return true;
}

interface Casting {
  field: Field;
  user: Unit;
  centre: Body;
  name: string;
}

function applyVerb(
  { field, user, centre, name }: Casting,
  verb: Exclude<Verb, { verb: 'terrain' }>,
  unit: Unit,
  context: BattleContext,
): void {
  switch (verb.verb) {
    case 'damage': {
      const damage = verbDamage(user, verb, unit);
      wound(unit, damage);
      context.emit({ kind: 'hit', ...placesOf(user, unit), damage, health: unit.health, type: verb.type, power: true });
      return fallIfNoHealth(field, unit, context);
    }
    case 'heal':
      return context.emit({ kind: 'healed', unit: unit.id, amount: heal(unit, verb.amount), health: unit.health });
    case 'effect':
      return afflict(unit, verb.effect, name, context);
    case 'duel':
      return duel(user, unit, name, context);
    case 'hide':
      unit.hidden = isInCover(field, unit);
      return;
    case 'charge':
    case 'ignite':
    case 'works':
      // These are not done to a unit that was caught: see charges.ts and `cast`.
      return;
    case 'push':
      return push(field, user, unit, distance(centre, unit) > 0 ? centre : user, verb.cells, context);
  }
}

/** Straight away from `source`, until something is in the way. Nothing shifts a large body. */
function push(field: Field, user: Unit, unit: Unit, source: Body, cells: number, context: BattleContext): void {
  const [across, down] = [offsetAlong(0, source, unit), offsetAlong(1, source, unit)];
  const [dx, dy] = Math.abs(across) >= Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
  const from = copy(unit.at);
  let moved = 0;
  for (; moved < cells && unit.size !== 'large' && dx + dy !== 0; moved++) {
    const next: Cell = [unit.at[0] + dx, unit.at[1] + dy];
    if (!field.canStand(unit, next)) break;
    relocate(field, unit, next);
  }
  if (moved > 0) context.emit({ kind: 'pushed', unit: unit.id, from, to: copy(unit.at) });
  if (moved < cells && unit.size !== 'large') collide(field, user, unit, [unit.at[0] + dx, unit.at[1] + dy], context);
}

/** A wall is never raised under anyone, and things stay as they are. */
function reshape(field: Field, user: Unit, touched: Cell[], terrain: string, { emit }: BattleContext): void {
  const cells = touched.filter(
    (cell) =>
      field.terrainAt(...cell) !== terrain && !field.thingAt(cell) && (terrain !== TERRAIN.wall || field.isEmpty(cell)),
  );
  for (const cell of cells) field.setTerrain(cell, terrain);
  if (cells.length > 0) emit({ kind: 'terrain_changed', unit: user.id, cells, terrain });
}

function copy([x, y]: Cell): Cell {
  return [x, y];
}

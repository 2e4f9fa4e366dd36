import { bestOf, sumOf } from '../../../kernel/lists';
import { type Ability, type StatusEffect, type Power, TERRAIN, type Verb } from '../../crew/schema';
import { statOf, strengthOf, rangeOf } from '../../crew/sheet';
import { type Aim, aimedAt, centreOf, hasVerb, unitsCaught, verbDamage, readyAbilities } from '../round/aiming';
import { blowOf, isInCover } from '../round/blows';
import { chargePath } from '../round/charges';
import { DUEL_STUN_ROUNDS, duelChance } from '../round/duels';
import type { Field } from '../grid/field';
import { distance, nearestCell, point } from '../grid/geometry';
import { LINGERING_PERCENT } from '../round/harm';
import { cellsPerRound } from '../grid/routes';
import type { Action, Unit } from '../schema';
import { isMelee, isWithin } from '../grid/sight';
import { canBurn, FIRE_PERCENT } from '../round/weather';

/** An ability must beat a plain attack by this much. With nobody to attack, it must be worth this part of a blow. */
const MARGIN = { overAttack: 1.15, overMoving: 0.6 };

/** An ability that pays better than attacking `victim`, if the unit has one ready. */
export function bestPower(field: Field, unit: Unit, victim: Unit | undefined): Action | undefined {
  const ready = readyAbilities(unit);
  if (ready.length === 0) return undefined;
  const uses: { ability: Ability; aim: Aim; worth: number }[] = [];
  for (const ability of ready)
    for (const aim of aimsFor(field, unit, ability))
      uses.push({ ability, aim, worth: worthOf(field, unit, ability, aim) });
  const best = bestOf(uses, ({ worth }) => worth);
  if (!best) return undefined;
  const toBeat = victim
    ? Math.min(victim.health, blowOf(field, unit, victim).damage) * MARGIN.overAttack
    : strengthOf(unit) * MARGIN.overMoving;
  return best.worth > toBeat ? { action: 'ability', ability: best.ability.id, ...best.aim } : undefined;
}

/** The sensible places to aim: at each unit in range that it would affect. */
export function aimsFor(field: Field, user: Unit, power: Power): Aim[] {
  if (aimedAt(power) === 'self') return hasVerb(power, 'hide') && (user.hidden || !isInCover(field, user)) ? [] : [{}];
  if (hasVerb(power, 'ignite') && field.scene.weather === 'thunderstorm') return [];
  const units = power.affects === 'allies' ? field.active(user.side) : field.enemiesOf(user);
  if (hasVerb(power, 'charge')) return units.filter((unit) => chargePath(field, user, unit)).map(aimAtUnit);
  if (aimedAt(power) === 'unit') return units.filter((unit) => isWithin(field, user, unit, power.range)).map(aimAtUnit);
  return units
    .map((unit) => ({ at: nearestCell(unit, user.at) }))
    .filter(({ at }) => isWithin(field, user, point(at), power.range));
}

function aimAtUnit({ id }: Unit): Aim {
  return { target: id };
}

/** In health: taken from enemies or saved for allies. */
function worthOf(field: Field, user: Unit, power: Power, aim: Aim): number {
  const centre = centreOf(field, user, power, aim);
  if (!centre) return 0;
  return sumOf(
    unitsCaught(field, user, power, centre),
    (unit) => sumOf(power.verbs, (verb) => harmOf(field, user, verb, unit)) * (unit.side === user.side ? -1 : 1),
  );
}

/** Negative for what does the unit good. */
function harmOf(field: Field, user: Unit, verb: Verb, unit: Unit): number {
  switch (verb.verb) {
    case 'damage':
      return Math.min(unit.health, verbDamage(user, verb, unit));
    case 'heal':
      return -Math.min(verb.amount, statOf(unit, 'health') - unit.health);
    case 'effect':
      return unit.effects.some(({ kind, stat }) => kind === verb.effect.kind && stat === verb.effect.stat)
        ? 0
        : effectHarm(field, verb.effect, unit);
    case 'push':
      return isMelee(unit) && unit.size !== 'large' ? strengthOf(unit) * 0.5 : 0;
    case 'charge':
      return Math.min(unit.health, blowOf(field, user, unit, 'charge').damage);
    case 'ignite':
      return canBurn(field, unit.at) ? (statOf(unit, 'health') * FIRE_PERCENT) / 100 : 0;
    case 'duel':
      return (2 * duelChance(user, unit) - 1) * strengthOf(unit) * DUEL_STUN_ROUNDS;
    case 'hide':
    case 'works':
      return 0;
    case 'terrain': {
      const isUnderFire = field
        .enemiesOf(unit)
        .some((enemy) => !isMelee(enemy) && distance(unit, enemy) <= rangeOf(enemy));
      return verb.to === 'cover' && isUnderFire && field.terrainAt(...unit.at) !== TERRAIN.cover
        ? -strengthOf(unit) * 0.5
        : 0;
    }
  }
}

function effectHarm(field: Field, { kind, stat, amount, rounds }: StatusEffect, unit: Unit): number {
  const blow = strengthOf(unit);
  const nearest = Math.min(...field.enemiesOf(unit).map((enemy) => distance(unit, enemy)));
  const isInRange = nearest <= rangeOf(unit);
  const isEngaged = nearest <= rangeOf(unit) + cellsPerRound(unit);
  switch (kind) {
    case 'poison':
    case 'burn':
      return Math.min(unit.health, (statOf(unit, 'health') * LINGERING_PERCENT * rounds) / 100);
    case 'stun':
      return blow * rounds;
    case 'root':
      return isInRange ? blow * 0.3 : blow * rounds * 0.8;
    case 'slow':
      return blow * 0.3;
    case 'haste':
      return isInRange ? 0 : -blow * 0.3;
    case 'stat':
      return isEngaged ? -amount * rounds * (stat === 'defense' ? blow / 10 : 0.7) : 0;
  }
}

// A unit's own judgement. It looks at where everyone stands, and never at what they have chosen.
import { breakToward } from './breaking-in';
import type { Random } from '../../../kernel/random';
import { isPotion } from '../../crew/inventory';
import { healthShare, suffers, rangeOf } from '../../crew/sheet';
import { weakestInRange } from '../round/attacks';
import type { Field } from '../grid/field';
import { fieldKnownTo } from '../grid/fog';
import { distance } from '../grid/geometry';
import { canGetAt, isAtOwnEdge } from '../grid/routes';
import { ruleOf } from '../objectives/table';
import type { Action, Unit } from '../schema';
import { canAttack } from '../grid/sight';
import { advanceOn, clearDoorway, takeShelter } from './footwork';
import { bestPower } from './power-use';
import { chooseTarget } from './targets';

const DRINK_BELOW = 0.2;
/** A unit that holds its ground still goes this far to join a fight. */
const HOLDING_CELLS = 2;

/** The enemy chooses first. */
export function planRound(field: Field, random: Random): void {
  for (const side of ['enemy', 'player'] as const) {
    const known = fieldKnownTo(field, side);
    for (const unit of known.active(side)) unit.plan = judge(known, unit, random);
  }
}

function judge(field: Field, unit: Unit, random: Random): Action {
  if (suffers(unit, 'stun')) return { action: 'pass' };
  const potion = healthShare(unit) < DRINK_BELOW && unit.items.find(isPotion);
  if (potion) return { action: 'use_item', item: potion.id };
  if (unit.fleeing && canReachEdge(field, unit)) return { action: 'flee' };

  const { objective } = field.scene;
  const errand = objective && ruleOf(objective).errand?.(objective, field, unit);
  if (errand) return errand;
  const quarry = objective && ruleOf(objective).quarry?.(objective, field, unit);
  const isPosted = objective && ruleOf(objective).post?.(objective, field) === unit;

  const target = quarry && canGetAt(field, unit, quarry) ? quarry : chooseTarget(field, unit, random);
  const victim = target && canAttack(field, unit, target) ? target : weakestInRange(field, unit);
  const power = bestPower(field, unit, victim);
  if (power) return power;
  if (isPosted) return victim ? { action: 'attack', target: victim.id } : { action: 'defend' };
  if (victim) return clearDoorway(field, unit, victim) ?? { action: 'attack', target: victim.id };
  if (suffers(unit, 'root')) return { action: 'defend' };
  if (unit.holdsGround && target && distance(unit, target) > rangeOf(unit) + HOLDING_CELLS) return { action: 'defend' };
  if (target) return advanceOn(field, unit, target);
  const breaksIn = unit.side === 'enemy' && field.things.length > 0 && !unit.holdsGround;
  return (breaksIn ? breakToward(field, unit, field.enemiesOf(unit)) : undefined) ?? takeShelter(field, unit);
}

function canReachEdge(field: Field, unit: Unit): boolean {
  return [...field.regionOf(unit).keys()].some((index) => isAtOwnEdge(field, unit, field.cellAt(index)));
}

// What a blow would do. Attacks and judgement both ask here.
import { type DamageType, TERRAIN } from '../../crew/schema';
import { damageThrough, statOf, strengthOf, suffers, vulnerability } from '../../crew/sheet';
import type { Field, FieldState } from '../grid/field';
import { distance, offsetAlong } from '../grid/geometry';
import type { Action, Cell, Unit } from '../schema';
import { isMelee } from '../grid/sight';

const HIT_PERCENT = 90;
const COVER_HIT_PERCENT = 60;
export const FLANK_BONUS = 1.25;

const BLOW_FACTORS = { plain: 1, parting: 0.5, charge: 1.5 };
export type BlowKind = keyof typeof BLOW_FACTORS;

interface Blow {
  hitPercent: number;
  damage: number;
  type: DamageType;
  flanked: boolean;
}

/** What the unit is doing this round. The stunned do nothing. */
export function actionOf(unit: Unit): Action {
  return suffers(unit, 'stun') ? { action: 'pass' } : (unit.order ?? unit.plan);
}

export function blowOf(field: Field, attacker: Unit, target: Unit, kind: BlowKind = 'plain'): Blow {
  const type = attacker.weapon?.damageType ?? 'kinetic';
  const flanked = kind !== 'parting' && isFlanking(field, attacker, target);
  const factor = BLOW_FACTORS[kind] * (flanked ? FLANK_BONUS : 1) * (isHalvedByStorm(field.scene, attacker) ? 0.5 : 1);
  const damage = damageTo(target, strengthOf(attacker), type, factor);
  const isShielded = distance(attacker, target) > 1 && isInCover(field, target);
  const hitPercent = field.scene.rules.alwaysHit ? 100 : isShielded ? COVER_HIT_PERCENT : HIT_PERCENT;
  return { hitPercent, damage, type, flanked };
}

export function isHalvedByStorm({ weather }: FieldState, { weapon }: Unit): boolean {
  return weather === 'thunderstorm' && weapon?.type === 'ranged';
}

/** Defense, the damage's type, the blow's own factor and defending apply in turn, each rounded down, to at least 1. */
export function damageTo(target: Unit, strength: number, type: DamageType, factor = 1): number {
  const factors = [vulnerability(target, type), factor, actionOf(target).action === 'defend' ? 0.5 : 1];
  return factors.reduce(
    (damage, by) => Math.max(1, Math.floor(damage * by)),
    damageThrough(strength, statOf(target, 'defense')),
  );
}

export function isInCover(field: Field, unit: Unit, [x, y]: Cell = unit.at): boolean {
  return unit.size !== 'large' && field.terrainAt(x, y) === TERRAIN.cover;
}

export function isFlanking(field: Field, attacker: Unit, target: Unit, at: Cell = attacker.at): boolean {
  if (!isMelee(attacker)) return false;
  const body = { at, size: attacker.size };
  const [across, down] = [offsetAlong(0, body, target), offsetAlong(1, body, target)];
  return field.scene.units.some(
    (ally) =>
      ally.side === attacker.side &&
      ally !== attacker &&
      ally.status === 'active' &&
      offsetAlong(0, target, ally) === across &&
      offsetAlong(1, target, ally) === down,
  );
}

/** The melee enemies that are attacking the unit or have just moved toward it: each strikes once if it leaves their reach. */
export function pursuersOf(field: Field, unit: Unit): Unit[] {
  return field.enemiesOf(unit).filter((enemy) => {
    const action = enemy.order ?? enemy.plan;
    if (!('target' in action) || action.target !== unit.id) return false;
    const hasMoved = (action.action === 'approach' || action.action === 'move') && actsBefore(field, enemy, unit);
    const isAfterIt = action.action === 'attack' || hasMoved;
    return isAfterIt && isMelee(enemy) && !suffers(enemy, 'stun');
  });
}

function actsBefore({ scene: { units } }: Field, a: Unit, b: Unit): boolean {
  return (statOf(a, 'speed') - statOf(b, 'speed') || units.indexOf(b) - units.indexOf(a)) > 0;
}

/** With no `to`, the unit is leaving the field. */
export function leavesReach(enemy: Unit, unit: Unit, from: Cell, to: Cell | null): boolean {
  return (
    distance(enemy, { at: from, size: unit.size }) === 1 &&
    (to === null || distance(enemy, { at: to, size: unit.size }) > 1)
  );
}

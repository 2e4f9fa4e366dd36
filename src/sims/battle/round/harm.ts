import type { StatusEffect } from '../../crew/schema';
import { capHealth, healthShare, statOf, vulnerability, isSameEffect } from '../../crew/sheet';
import type { Field } from '../grid/field';
import type { BattleContext, Fighter, Unit } from '../schema';

export const LINGERING_PERCENT = 5;
const NEAR_DEATH_SHARE = 0.2;
const LINGERING_TYPES = { poison: 'toxic', burn: 'heat' } as const;

export function wound(unit: Unit, damage: number): void {
  unit.health = Math.max(0, unit.health - damage);
  unit.damageTaken += damage;
  noteNearDeath(unit);
}

export function noteNearDeath(fighter: Fighter): void {
  if (fighter.nearDeath === false) fighter.nearDeath = healthShare(fighter) < NEAR_DEATH_SHARE;
}

/** The hero of a destroyed battalion is taken alive. */
export function fallIfNoHealth(field: Field, unit: Unit, { emit }: BattleContext): void {
  if (unit.health > 0) return;
  takeOff(field, unit, unit.troops ? 'captured' : 'dead');
  emit({ kind: 'death', unit: unit.id });
}

export function takeOff(field: Field, unit: Unit, status: 'dead' | 'captured' | 'fled'): void {
  field.lift(unit);
  unit.status = status;
}

/** Poison and burns bite from this round on. Anything else lasts its rounds in full, after what is left of this one. */
export function afflict(unit: Unit, given: StatusEffect, cause: string, { emit }: BattleContext): void {
  if (unit.status !== 'active') return;
  const effect = {
    ...given,
    name: given.name ?? cause,
    rounds: given.rounds + (given.kind in LINGERING_TYPES ? 0 : 1),
  };
  const isRenewed = (old: StatusEffect) => isSameEffect(old, effect);
  effect.rounds = Math.max(effect.rounds, unit.effects.find(isRenewed)?.rounds ?? 0);
  unit.effects = [...unit.effects.filter((old) => !isRenewed(old)), effect];
  capHealth(unit);
  emit({ kind: 'effect_started', unit: unit.id, effect: { ...effect }, health: unit.health });
}

export function tickEffects(field: Field, unit: Unit, context: BattleContext): void {
  for (const { kind } of unit.effects) {
    if (unit.status !== 'active' || (kind !== 'poison' && kind !== 'burn')) continue;
    const damage = Math.max(
      1,
      Math.floor(((statOf(unit, 'health') * LINGERING_PERCENT) / 100) * vulnerability(unit, LINGERING_TYPES[kind])),
    );
    wound(unit, damage);
    context.emit({ kind: 'effect_damage', unit: unit.id, effect: kind, damage, health: unit.health });
    fallIfNoHealth(field, unit, context);
  }
  if (unit.status !== 'active') return;
  unit.cooldowns = unit.cooldowns.map((rounds) => Math.max(0, rounds - 1));
  if (unit.effects.length === 0) return capHealth(unit);
  const ended = unit.effects.filter(({ rounds }) => rounds === 1);
  unit.effects = unit.effects
    .filter(({ rounds }) => rounds > 1)
    .map((effect) => ({ ...effect, rounds: effect.rounds - 1 }));
  capHealth(unit);
  for (const effect of ended) context.emit({ kind: 'effect_ended', unit: unit.id, effect, health: unit.health });
}

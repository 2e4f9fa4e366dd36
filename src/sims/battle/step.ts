import { sumOf } from '../../kernel/lists';
import { statOf, suffers } from '../crew/sheet';
import { attack } from './round/attacks';
import { actionOf } from './round/blows';
import { landCharge, runCharge } from './round/charges';
import { offerArrivals } from './setup/deployment';
import { drawOutcome, emptySideOutcome } from './round/ending';
import { Field } from './grid/field';
import { tickEffects } from './round/harm';
import { planRound } from './ai/plan';
import { makeMove } from './round/movement';
import { useAbility, useItem } from './round/powers';
import type { Action, Battle, BattleContext, Unit } from './schema';
import { runBattleScript } from './round/script';
import { runWeather } from './round/weather';

/** Fastest first. Ties go by order in the unit list. */
export function initiativeOrder(units: Unit[]): Unit[] {
  const ranked = units
    .filter(({ status }) => status === 'active')
    .map((unit) => ({ unit, speed: statOf(unit, 'speed') }));
  return ranked.toSorted((a, b) => b.speed - a.speed).map(({ unit }) => unit);
}

/** One round. Everyone has already chosen. */
export function step(battle: Battle, context: BattleContext): void {
  const field = new Field(battle);
  const woundsBefore = woundsOf(battle);
  carryOutRound(battle, field, context);

  const pending = battle.units.filter(({ status }) => status === 'pending');
  if (!emptySideOutcome(field)) runBattleScript(battle, field, context);
  battle.outcome = emptySideOutcome(field) ?? drawOutcome(battle, field, woundsOf(battle) > woundsBefore);
  if (battle.outcome) return;
  planRound(field, context.random);
  offerArrivals(battle, field, pending);
}

/** Moves, blows, items, effects and weather. Afterwards nobody has an order or a plan. */
export function carryOutRound(battle: Battle, field: Field, context: BattleContext): void {
  const order = initiativeOrder(battle.units);
  const eachInTurn = (act: (unit: Unit, action: Action) => void) => {
    for (const unit of order) if (unit.status === 'active') act(unit, actionOf(unit));
  };
  battle.round += 1;

  eachInTurn((unit, { action }) => {
    if (unit.order) unit.fleeing = unit.order.action === 'flee';
    if (unit.order?.action === 'attack' || unit.order?.action === 'approach') unit.target = unit.order.target;
    if (suffers(unit, 'stun')) context.emit({ kind: 'stunned', unit: unit.id });
    if (action === 'defend') context.emit({ kind: 'defended', unit: unit.id });
  });
  const charges = new Map<Unit, Unit>();
  eachInTurn((unit, action) => {
    const victim = runCharge(field, unit, action, context);
    if (victim) charges.set(unit, victim);
    else makeMove(field, unit, action, context);
  });
  eachInTurn((unit, action) => {
    if (action.action === 'attack') attack(field, unit, action.target, context);
    if (action.action === 'ability') useAbility(field, unit, action, context);
    if (action.action === 'ability') landCharge(field, unit, charges.get(unit), context);
  });
  eachInTurn((unit, action) => {
    if (action.action === 'use_item') useItem(field, unit, action, context);
  });
  eachInTurn((unit) => tickEffects(field, unit, context));
  runWeather(battle, field, context);
  for (const unit of battle.units) {
    unit.order = null;
    unit.plan = { action: 'pass' };
  }
}

function woundsOf({ units }: Battle): number {
  return sumOf(units, ({ damageTaken }) => damageTaken);
}

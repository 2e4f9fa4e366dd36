import { sumOf } from '../../kernel/lists';
import { statOf, suffers } from '../crew/sheet';
import { attack } from './round/attacks';
import { actionOf } from './round/blows';
import { landCharge, runCharge } from './round/charges';
import { offerArrivals } from './setup/deployment';
import { drawOutcome, emptySideOutcome } from './round/ending';
import { Field } from './grid/field';
import { tickEffects } from './round/harm';
import { settleObjective } from './objectives/table';
import { planRound } from './ai/plan';
import { makeMove } from './round/movement';
import { useAbility, useItem } from './round/powers';
import type { Action, Battle, BattleContext, Unit } from './schema';
import { runBattleScript } from './round/script';
import { useThing } from './things/deeds';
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
  if (battle.objective) {
    battle.outcome = settleObjective(battle, battle.objective, field, context);
    if (!battle.outcome) runBattleScript(battle, field, context);
  } else {
    if (!emptySideOutcome(field)) runBattleScript(battle, field, context);
    battle.outcome = emptySideOutcome(field) ?? drawOutcome(battle, field, woundsOf(battle) > woundsBefore);
  }
  if (battle.outcome) return;
  planRound(field, context.random);
  offerArrivals(battle, field, pending);
}

/** Moves, blows, items, effects and weather. Afterwards nobody has an order or a plan. */
export function carryOutRound(battle: Battle, field: Field, context: BattleContext): void {
  battle.round += 1;
  const turns = makeMoves(field, context);
  takeActions(field, turns, context);
  eachInTurn(field, turns, (unit) => tickEffects(field, unit, context));
  runWeather(battle, field, context);
  for (const unit of battle.units) {
    unit.order = null;
    unit.plan = { action: 'pass' };
  }
}

/** In the order of the round. `unit` is a place in the list of units, so a preview can go on from it in many copies. */
export type Turns = { unit: number; charged: string | undefined }[];

export function makeMoves(field: Field, context: BattleContext): Turns {
  const { units } = field.scene;
  const turns: Turns = initiativeOrder(units).map((unit) => ({ unit: units.indexOf(unit), charged: undefined }));
  eachInTurn(field, turns, (unit, { action }) => {
    if (unit.order) unit.fleeing = unit.order.action === 'flee';
    if (unit.order?.action === 'attack' || unit.order?.action === 'approach') unit.target = unit.order.target;
    if (suffers(unit, 'stun')) context.emit({ kind: 'stunned', unit: unit.id });
    if (action === 'defend') context.emit({ kind: 'defended', unit: unit.id });
  });
  eachInTurn(field, turns, (unit, action, turn) => {
    turn.charged = runCharge(field, unit, action, context)?.id;
    if (!turn.charged) makeMove(field, unit, action, context);
  });
  return turns;
}

/** Attacks and abilities, and then items. */
export function takeActions(field: Field, turns: Turns, context: BattleContext): void {
  eachInTurn(field, turns, (unit, action, { charged }) => {
    if (action.action === 'attack') attack(field, unit, action.target, context);
    if (action.action === 'use') useThing(field, unit, action, context);
    if (action.action === 'ability') useAbility(field, unit, action, context);
    if (action.action === 'ability') landCharge(field, unit, field.find(charged), context);
  });
  eachInTurn(field, turns, (unit, action) => {
    if (action.action === 'use_item') useItem(field, unit, action, context);
  });
}

function eachInTurn(field: Field, turns: Turns, act: (unit: Unit, action: Action, turn: Turns[number]) => void): void {
  for (const turn of turns) {
    const unit = field.scene.units[turn.unit];
    if (unit?.status === 'active') act(unit, actionOf(unit), turn);
  }
}

function woundsOf({ units }: Battle): number {
  return sumOf(units, ({ damageTaken }) => damageTaken);
}

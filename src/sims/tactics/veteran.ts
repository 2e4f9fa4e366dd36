// Thinks as a good player does: reads the enemy's intent, and plays each idea out in its head for a few rounds.
import type { BotView } from '../../kernel/contract';
import { bestOf, sumOf } from '../../kernel/lists';
import { Random, type RandomState } from '../../kernel/random';
import { statOf, strengthOf } from '../crew/sheet';
import { actionsFor } from './choices';
import { Field } from './field';
import type { Action, Battle, BattleCommand, Unit } from './schema';
import { step } from './step';
import { type BattleSummary, inSight, type ReportedBattle } from './summary';

const ROUNDS_AHEAD = 3;
const MOVES_TRIED = 4;
/** A battle bigger than this is left to the units' own judgement. */
const MOST_UNITS = 24;
/** In health: what it is worth to be alive, to each point of strength, and to hold an item back. */
const WORTH = { strength: 2.5, item: 12, novelty: 2 };
/** With the clock running down, cleverness that does no harm is worth nothing. */
const LEAST_ROUNDS_TO_DRAW = 15;

export function battleVeteran(view: Pick<BotView<ReportedBattle>, 'summary' | 'random'>): BattleCommand[] {
  const [summary, random] = [inSight(view.summary), view.random];
  if (summary.placing) return [];
  if (summary.turnOrder.length > MOST_UNITS || summary.roundsToDraw < LEAST_ROUNDS_TO_DRAW) return [];
  const field = new Field(summary);
  const orders = new Map<string, Action>();
  let best = playOut(summary, orders, random.state);
  for (const unit of field.active('player').filter(({ fleeing }) => !fleeing)) {
    const tried = ideasFor(field, unit, random).map((action) => ({
      action,
      score: playOut(summary, new Map(orders).set(unit.id, action), random.state),
    }));
    const idea = bestOf(tried, ({ score }) => score);
    if (!idea || idea.score < best + WORTH.novelty) continue;
    orders.set(unit.id, idea.action);
    best = idea.score;
  }
  return Array.from(orders, ([unit, action]) => ({ kind: 'order', unit, ...action }));
}

function ideasFor(field: Field, unit: Unit, random: Random): Action[] {
  const actions = actionsFor(field, unit).filter(({ action }) => action !== 'flee' && action !== 'pass');
  const moves = actions.filter(({ action }) => action === 'move');
  // Drawn from a copy, so that every idea is played out on the same luck.
  const dice = new Random({ ...random.state });
  return [
    ...actions.filter(({ action }) => action !== 'move'),
    ...new Set(moves.slice(0, MOVES_TRIED).map(() => dice.pick(moves))),
  ];
}

/** Every blow is taken to hit. The rules replace lists and never change one in place, so a shallow copy will do. */
function playOut(summary: BattleSummary, orders: Map<string, Action>, luck: RandomState): number {
  const units = summary.units.map((unit) => ({ ...unit, order: orders.get(unit.id) ?? unit.order }));
  const battle: Battle = {
    ...summary,
    units,
    rules: { ...summary.rules, alwaysHit: true },
    script: [],
    outcome: null,
    quietRounds: 0,
    closestGap: null,
  };
  const context = { random: new Random({ ...luck }), emit: () => undefined };
  for (let round = 0; round < ROUNDS_AHEAD && !battle.outcome; round++) step(battle, context);
  return sumOf(units, (unit) => worthOf(unit) * (unit.side === 'player' ? 1 : -1));
}

function worthOf(unit: Unit): number {
  if (unit.status !== 'active') return 0;
  return unit.health + strengthOf(unit) * WORTH.strength + statOf(unit, 'defense') + unit.items.length * WORTH.item;
}

// Thinks as a good player does: reads the enemy's intent, and plays each idea out in its head for a few rounds.
import type { BotView } from '../../../kernel/contract';
import { bestOf } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import { rangeOf } from '../../crew/sheet';
import { actionsFor } from '../choices';
import { Field } from '../grid/field';
import { distance } from '../grid/geometry';
import { cellsPerRound } from '../grid/routes';
import { playOut } from './look-ahead';
import type { Action, BattleCommand, Unit } from '../schema';
import { inSight, type ReportedBattle } from '../summary';

const MOVES_TRIED = 4;
/** A battle bigger than this is left to the units' own judgement. */
const MOST_UNITS = 24;
/** In health: what an idea must gain to be worth an order. */
const LEAST_GAIN = 2;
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
    if (!idea || idea.score < best + LEAST_GAIN) continue;
    orders.set(unit.id, idea.action);
    best = idea.score;
  }
  return Array.from(orders, ([unit, action]) => ({ kind: 'order', unit, ...action }));
}

function ideasFor(field: Field, unit: Unit, random: Random): Action[] {
  const actions = actionsFor(field, unit).filter(
    (idea) =>
      idea.action !== 'flee' && idea.action !== 'pass' && !isAlreadyMeant(unit, idea) && !isTooFar(field, unit, idea),
  );
  const moves = actions.filter(({ action }) => action === 'move');
  // Drawn from a copy, so that every idea is played out on the same luck.
  const dice = new Random({ ...random.state });
  return [
    ...actions.filter(({ action }) => action !== 'move'),
    ...new Set(moves.slice(0, MOVES_TRIED).map(() => dice.pick(moves))),
  ];
}

/** Against a count there is no time to cross the room for a fight, so it is not worth playing out. */
function isTooFar(field: Field, unit: Unit, idea: Action): boolean {
  const target = field.scene.objective && idea.action === 'approach' && field.find(idea.target);
  return target ? distance(unit, target) > cellsPerRound(unit) + rangeOf(unit) : false;
}

/** Such an order would change nothing, so it is not worth playing out. */
function isAlreadyMeant({ order, plan, target }: Unit, idea: Action): boolean {
  const isSameBlow = idea.action === 'attack' && plan.action === 'attack' && idea.target === plan.target;
  return order === null && isSameBlow && idea.target === target;
}

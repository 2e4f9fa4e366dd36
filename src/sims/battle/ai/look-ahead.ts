// A few rounds played in the head. It is done thousands of times a battle, so it is written for speed.
import { sumOf } from '../../../kernel/lists';
import { Random, type RandomState } from '../../../kernel/random';
import { statOf, strengthOf } from '../../crew/sheet';
import { emptySideOutcome } from '../round/ending';
import { Field } from '../grid/field';
import { ruleOf, settleObjective, teamOf } from '../objectives/table';
import { planRound } from './plan';
import type { Action, Battle, Objective, Unit } from '../schema';
import { admitCalled } from '../round/script';
import { standIn } from '../stand-in';
import { carryOutRound } from '../step';
import type { BattleSummary } from '../summary';

const ROUNDS_AHEAD = 3;
/** In health: what it is worth to be alive, to each point of strength, to hold an item back, and so on. */
const WORTH = { strength: 2.5, item: 12, life: 150, objective: 600, round: 10 };

/** How far ahead the player's side ends, in health. Every blow is taken to hit. */
export function playOut(summary: BattleSummary, orders: Map<string, Action>, luck: RandomState): number {
  const { name, round, map, weather, fires, placing } = summary;
  const units = summary.units.map((unit) => standIn(unit, orders.get(unit.id) ?? unit.order));
  const rules = { ...summary.rules, alwaysHit: true };
  const battle: Battle = {
    name,
    round,
    map,
    weather,
    fires,
    placing,
    units,
    rules,
    objective: summary.objective,
    script: [],
    outcome: null,
    quietRounds: 0,
    closestGap: null,
  };
  const context = { random: new Random({ ...luck }), emit: () => undefined };
  const field = new Field(battle);
  // A step without what cannot change the score: the count towards a draw, and plans for a round that is never played.
  for (let ahead = 0; ahead < ROUNDS_AHEAD; ahead++) {
    if (ahead > 0) planRound(field, context.random);
    carryOutRound(battle, field, context);
    if (battle.objective ? settleObjective(battle, battle.objective, field, context) : emptySideOutcome(field)) break;
    admitCalled(field, context);
  }
  const ahead = sumOf(
    units,
    (unit) => (unit.status === 'active' ? worthOf(unit) : 0) * (unit.side === 'player' ? 1 : -1),
  );
  return battle.objective ? ahead + worthOfObjective(battle, battle.objective, field) : ahead;
}

/** Those who got out are as good as alive, and a life is worth more than its health. */
function worthOfObjective(battle: Battle, objective: Objective, field: Field): number {
  const lives = sumOf(teamOf(battle), (unit) =>
    unit.status === 'fled' ? worthOf(unit) + WORTH.life : WORTH.life * Number(unit.status === 'active'),
  );
  if (objective.result === 'met') return lives + WORTH.objective - battle.round * WORTH.round;
  const nearness = Math.max(-WORTH.objective, ruleOf(objective).worth(objective, field));
  return lives + nearness - (objective.result ? WORTH.objective : 0);
}

function worthOf(unit: Unit): number {
  return unit.health + strengthOf(unit) * WORTH.strength + statOf(unit, 'defense') + unit.items.length * WORTH.item;
}
